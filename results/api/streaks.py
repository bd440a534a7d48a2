import json

from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.access import PlayerView
from api.fields import GameField, LocalTimeField, Schema
from api.parsing import shown, validated
from games.catalog import DAILY_GAMES
from results.api.calendar_rows import calendar_json
from results.calendar import dates_won_late
from results.club_days import has_clubmates
from results.record import read_record
from results.streaks import DayState

STATES = [state.value for state in DayState]


class GameStreakSerializer(Schema):
    current = serializers.IntegerField()
    best = serializers.IntegerField()


class StreakSerializer(GameStreakSerializer):
    freezes = serializers.IntegerField()


class DueDateSerializer(Schema):
    date = serializers.DateField()
    deadline = LocalTimeField()


class CalendarDaySerializer(Schema):
    date = serializers.DateField()
    state = serializers.ChoiceField(STATES)
    games = serializers.ListField(child=GameField(), help_text="Won on time.")
    crown = serializers.BooleanField(help_text="Every daily game was won on time.")


class StreaksSerializer(StreakSerializer):
    due = DueDateSerializer(many=True, help_text="Unwon dates, up to today, that can still count.")
    games = serializers.DictField(child=GameStreakSerializer())
    late = serializers.ListField(
        child=serializers.DateField(), help_text="Dates that were won only after their deadlines."
    )
    has_clubmates = serializers.BooleanField(help_text="If not, `me/clubmates` has nothing.")
    calendar = CalendarDaySerializer(many=True, help_text="Every date since the first win.")


class StreaksQuery(Schema):
    days = serializers.IntegerField(
        min_value=1, default=100_000, help_text="Keep `calendar` and `late` to the last dates."
    )


class MyStreaks(PlayerView):
    @extend_schema(
        operation_id="get_streaks", parameters=[StreaksQuery], responses=StreaksSerializer
    )
    def get(self, request: Request) -> HttpResponse:
        """The caller's streak, each game's streak, and what is still due."""
        days = validated(StreaksQuery, request.query_params)["days"]
        record = read_record(self.player, timezone.now())
        details = {
            **record.streak._asdict(),
            "due": [{"date": day, "deadline": at} for day, at in record.due().items()],
            "games": {game.slug: record.streak_in(game) for game in DAILY_GAMES},
            "late": dates_won_late(record, days),
            "has_clubmates": has_clubmates(self.player),
            "calendar": [],
        }
        text = json.dumps(shown(StreaksSerializer, details), separators=(",", ":"))
        before, _, after = text.rpartition("[]")  # the calendar is the last field
        content = f"{before}{calendar_json(record, days)}{after}"
        return HttpResponse(content, content_type="application/json")
