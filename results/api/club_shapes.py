"""What a club's days and weeks look like in JSON."""

from rest_framework import serializers

from api.fields import Schema
from results.api.board_shapes import RowSerializer, TotalsSerializer, over_par_field


class CellSerializer(Schema):
    move_count = serializers.IntegerField()
    over_par = serializers.IntegerField(help_text="Against the deal's par as it now is.")
    assisted = serializers.BooleanField()


class ClubDayRowSerializer(RowSerializer):
    wins = serializers.IntegerField(source="entry.wins")
    assisted = serializers.IntegerField(source="entry.assisted", help_text="How many of the wins.")
    over_par = over_par_field()
    games = serializers.DictField(
        source="entry.games", child=CellSerializer(), help_text="Those that are won, by slug."
    )


class ClubDaySerializer(Schema):
    results = ClubDayRowSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    date = serializers.DateField()


class ClubmateSerializer(Schema):
    player = serializers.CharField(source="player.name")
    player_id = serializers.CharField()
    wins = serializers.IntegerField()
    assisted = serializers.IntegerField(help_text="How many of the wins.")
    over_par = serializers.IntegerField()
    club = serializers.CharField(source="club_id", help_text="One that the caller is in too.")
    club_name = serializers.CharField()


class ClubmatesSerializer(Schema):
    date = serializers.DateField()
    players = serializers.IntegerField(help_text="How many clubmates have a win.")
    leaders = ClubmateSerializer(many=True, help_text="The best three of them.")
    games = serializers.DictField(
        child=serializers.IntegerField(), help_text="How many have won each game, if any have."
    )


class WeekRowSerializer(RowSerializer):
    player = serializers.CharField(source="entry.name")
    player_id = serializers.CharField(
        source="entry.player.id", allow_null=True, help_text="Null once the account is deleted."
    )
    days = serializers.IntegerField(source="entry.figures.days", help_text="Dates with a win.")
    wins = serializers.IntegerField(source="entry.figures.wins")
    assisted = serializers.IntegerField(source="entry.figures.assisted")
    move_count = serializers.IntegerField(source="entry.figures.move_count")
    over_par = serializers.IntegerField(
        source="entry.figures.over_par", help_text="Moves, over all the wins."
    )


class AnyWeekSerializer(TotalsSerializer):
    monday = serializers.DateField()
    sunday = serializers.DateField()
    final = serializers.BooleanField(help_text="Its Sunday has closed.")


class WeekSerializer(AnyWeekSerializer):
    results = WeekRowSerializer(source="rows", many=True)
    next = serializers.URLField(allow_null=True)
    share = serializers.CharField(help_text="Text to send to friends. It has no invite code.")


class PastWeekSerializer(AnyWeekSerializer):
    winners = WeekRowSerializer(many=True, help_text="Several in a tie, and none with no win.")


class PastWeeksSerializer(Schema):
    results = PastWeekSerializer(many=True)
    next = serializers.URLField(allow_null=True)
