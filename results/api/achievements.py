from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import GameField, Schema
from api.parsing import shown
from api.throttles import throttle
from results.achievements.catalog import BRONZE, GOLD, SILVER, Kind
from results.achievements.earning import achievements_of
from results.record import read_record

KINDS = [kind.value for kind in Kind]


class TranslatedField(serializers.CharField):
    def to_representation(self, value: str) -> str:
        return gettext(value)


class AchievementSerializer(Schema):
    key = serializers.CharField(source="achievement.key")
    name = TranslatedField(source="achievement.name")
    description = TranslatedField(source="achievement.description")
    kind = serializers.ChoiceField(KINDS, source="achievement.kind", help_text="What is counted.")
    metal = serializers.ChoiceField([BRONZE, SILVER, GOLD], source="achievement.metal")
    earned_at = serializers.DateTimeField(
        source="deed.at", allow_null=True, help_text="When the win that reached the goal arrived."
    )
    result = serializers.CharField(source="deed.result", allow_null=True, help_text="That win.")
    progress = serializers.IntegerField(help_text="It equals the goal once earned, and only then.")
    goal = serializers.IntegerField(source="achievement.goal")
    games = serializers.ListField(
        child=GameField(),
        allow_null=True,
        help_text="If only a win in certain games adds to the progress, those games.",
    )
    is_next = serializers.BooleanField(help_text="Of those unearned, it is the nearest.")


class AchievementListSerializer(Schema):
    results = AchievementSerializer(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null: there is one page.")


class MyAchievements(PlayerView):
    @extend_schema(operation_id="list_achievements", responses=AchievementListSerializer)
    def get(self, request: Request) -> Response:
        """Every achievement, with the caller's progress."""
        throttle("achievements", self.player.id)
        standings = achievements_of(read_record(self.player, timezone.now()))
        return Response(shown(AchievementListSerializer, {"results": standings, "next": None}))
