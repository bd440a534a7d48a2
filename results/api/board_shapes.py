"""What the boards look like in JSON."""

from rest_framework import serializers

from api.fields import Schema


def over_par_field() -> serializers.IntegerField:
    return serializers.IntegerField(source="entry.over_par", help_text="Moves, over all the wins.")


class RowSerializer(Schema):
    rank = serializers.IntegerField()
    player = serializers.CharField(source="entry.player.name")
    player_id = serializers.CharField(source="entry.player.id")
    you = serializers.BooleanField(read_only=True)
    percentile = serializers.FloatField(
        required=False, help_text="In `me`: the percentage who rank the same or lower."
    )


class DealRowSerializer(RowSerializer):
    result = serializers.CharField(source="entry.id")
    move_count = serializers.IntegerField(source="entry.move_count")
    seconds = serializers.IntegerField(source="entry.seconds", allow_null=True)
    assisted = serializers.BooleanField(source="entry.assisted")


class DayRowSerializer(RowSerializer):
    wins = serializers.IntegerField(source="entry.wins")
    assisted = serializers.IntegerField(source="entry.assisted", help_text="How many of the wins.")
    move_count = serializers.IntegerField(source="entry.move_count")
    over_par = over_par_field()
    seconds = serializers.IntegerField(
        source="entry.seconds", allow_null=True, help_text="Null if any win has no time."
    )


class StreakRowSerializer(RowSerializer):
    current = serializers.IntegerField(source="entry.current")
    best = serializers.IntegerField(source="entry.best")


class BarSerializer(Schema):
    move_count = serializers.IntegerField()
    players = serializers.IntegerField()


class BoardSerializer(Schema):
    next = serializers.URLField(allow_null=True)
    players = serializers.IntegerField()


class DealBoardSerializer(BoardSerializer):
    results = DealRowSerializer(many=True)
    me = DealRowSerializer(allow_null=True)
    spread = BarSerializer(many=True, help_text="How many players took each number of moves.")
    final = serializers.BooleanField()
    sealed = serializers.BooleanField(help_text="Other players' moves cannot be read yet.")


class TotalsSerializer(Schema):
    by_move_count = serializers.BooleanField(
        help_text="It was final before `over_par` came, and keeps its order by `move_count`."
    )


class DayBoardSerializer(BoardSerializer, TotalsSerializer):
    results = DayRowSerializer(many=True)
    me = DayRowSerializer(allow_null=True)
    date = serializers.DateField()
    final = serializers.BooleanField()


class StreakBoardSerializer(BoardSerializer):
    results = StreakRowSerializer(many=True)
    me = StreakRowSerializer(allow_null=True)
