"""What the boards look like in JSON."""

from typing import Any

from rest_framework import serializers

from api.fields import Schema


class RowSerializer(Schema):
    rank = serializers.IntegerField()
    player = serializers.CharField(source="player.name")
    you = serializers.SerializerMethodField()
    percentile = serializers.FloatField(
        required=False, help_text="In `me`: the percentage who rank the same or lower."
    )

    def get_you(self, row: Any) -> bool:
        player = row["player"] if isinstance(row, dict) else row.player
        return bool(player == self.context["caller"])


class DealRowSerializer(RowSerializer):
    result = serializers.CharField(source="id")
    move_count = serializers.IntegerField()
    seconds = serializers.IntegerField(allow_null=True)
    assisted = serializers.BooleanField()


class DayRowSerializer(RowSerializer):
    wins = serializers.IntegerField()
    assisted = serializers.IntegerField(help_text="How many of the wins.")
    move_count = serializers.IntegerField()
    seconds = serializers.IntegerField(allow_null=True, help_text="Null if any win has no time.")


class StreakRowSerializer(RowSerializer):
    current = serializers.IntegerField()
    best = serializers.IntegerField()


class WeekRowSerializer(RowSerializer):
    days = serializers.IntegerField(help_text="Dates with a win.")
    wins = serializers.IntegerField()
    assisted = serializers.IntegerField()
    move_count = serializers.IntegerField()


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


class DayBoardSerializer(BoardSerializer):
    results = DayRowSerializer(many=True)
    me = DayRowSerializer(allow_null=True)
    date = serializers.DateField()
    final = serializers.BooleanField()


class StreakBoardSerializer(BoardSerializer):
    results = StreakRowSerializer(many=True)
    me = StreakRowSerializer(allow_null=True)


class WeekSerializer(Schema):
    results = WeekRowSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    monday = serializers.DateField()
    sunday = serializers.DateField()
