from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import GameField, Schema
from api.parsing import shown, validated
from results.api.streaks import CalendarDaySerializer
from results.calendar import days_between
from results.record import read_record


class PlayedDaySerializer(CalendarDaySerializer):
    late_games = serializers.ListField(
        child=GameField(), help_text="Won after the deadline, which changes no state."
    )


class CalendarSerializer(Schema):
    days = PlayedDaySerializer(
        many=True, help_text="Every date since the first win on time, and earlier ones won late."
    )


class CalendarQuery(Schema):
    first_date = serializers.DateField(
        source="first", required=False, help_text="Only from this date..."
    )
    last_date = serializers.DateField(
        source="last", required=False, help_text="...and up to this one."
    )


class MyCalendar(PlayerView):
    @extend_schema(
        operation_id="get_calendar", parameters=[CalendarQuery], responses=CalendarSerializer
    )
    def get(self, request: Request) -> Response:
        """What became of each date: won, crowned, frozen, pardoned, won late or missed."""
        dates = validated(CalendarQuery, request.query_params)
        days = days_between(read_record(self.player, timezone.now()), **dates)
        return Response({"days": [shown(PlayedDaySerializer, day) for day in days]})
