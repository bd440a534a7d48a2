from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import PlayerView
from api.fields import LocalTimeField, Schema
from games.catalog import DAILY_GAMES
from results.record import Record
from results.streaks import DayState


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
    state = serializers.ChoiceField([state.value for state in DayState])
    games = serializers.ListField(child=serializers.CharField(), help_text="Won on time.")


class StreaksSerializer(StreakSerializer):
    due = DueDateSerializer(many=True, help_text="Unwon dates, up to today, that can still count.")
    games = serializers.DictField(child=GameStreakSerializer())
    calendar = CalendarDaySerializer(many=True, help_text="Every date since the first win.")


class MyStreaks(PlayerView):
    @extend_schema(operation_id="get_streaks", responses=StreaksSerializer)
    def get(self, request: Request) -> Response:
        """The caller's streak, each game's streak, and what is still due."""
        record = Record(self.player, timezone.now())
        streak = record.streak()
        details = {
            "due": [{"date": day, "deadline": at} for day, at in record.due().items()],
            "games": {game.slug: record.streak_in(game) for game in DAILY_GAMES},
            "calendar": [
                {"date": day, "state": state, "games": record.games_won.get(day, [])}
                for day, state in streak.days.items()
            ],
        }
        return Response(StreaksSerializer(vars(streak) | details).data)
