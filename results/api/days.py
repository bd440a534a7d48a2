from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.addresses import site_address
from api.fields import GameField, Schema
from deals.api.daily import DATE, read_date
from results.api.streaks import STATES
from results.days import day_in_full
from results.record import read_record
from results.sharing import day_text


class DayGameSerializer(Schema):
    game = GameField()
    won = serializers.BooleanField(help_text="On time or late.")
    on_time = serializers.BooleanField(help_text="It was first won before the deadline.")
    move_count = serializers.IntegerField(
        allow_null=True, help_text="Of the best line. Null unless won."
    )
    par = serializers.IntegerField(allow_null=True, help_text="Null if the date has no such deal.")
    assisted = serializers.BooleanField(help_text="The best line had help.")


class MyDaySerializer(Schema):
    date = serializers.DateField()
    state = serializers.ChoiceField(STATES, help_text="As in the streak's calendar.")
    won = serializers.IntegerField(help_text="How many of the games are won, on time or late.")
    crown = serializers.BooleanField(help_text="All were won on time.")
    games = DayGameSerializer(many=True, help_text="Every daily game, in the order of `daily`.")
    share = serializers.CharField(help_text="The day as a grid to paste, with no spoiler.")


class MyDay(PlayerView):
    @extend_schema(operation_id="get_my_day", parameters=[DATE], responses=MyDaySerializer)
    def get(self, request: Request, date: str) -> Response:
        """How the caller has done at the dailies of any date that has opened."""
        now = timezone.now()
        day = day_in_full(read_record(self.player, now), read_date(date, self.player.zone, now))
        site = site_address(request)
        facts = {**day._asdict(), "won": day.won, "share": day_text(day, site)}
        return Response(MyDaySerializer(facts).data)
