from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from accounts.api.idempotency import idempotent
from api.fields import Schema, WordsField
from api.pacing import pace
from api.parsing import shown, validated
from api.throttles import throttle
from deals.access import public_deal
from deals.api.deals import MovesSerializer
from results.api.history import ResultSerializer
from results.api.progress import ProgressSerializer
from results.api.streaks import StreakSerializer
from results.attempts import reveal_solution, start_clock
from results.models import UNTIMED
from results.submissions import submit_win


class StartSerializer(ProgressSerializer):
    started_at = serializers.DateTimeField()


@extend_schema_field({"type": "integer"})
class PlayedSecondsField(serializers.Field[int | None, object, int, Any]):
    """What is not a time is ignored, like an unknown field: it must not cost anyone a win."""

    def to_internal_value(self, data: object) -> int | None:
        if isinstance(data, bool) or not isinstance(data, int | float):
            return None
        return round(data) if 0 <= data < UNTIMED else None


class SubmissionSerializer(MovesSerializer):
    played_seconds = PlayedSecondsField(
        required=False, allow_null=True, help_text="Time at the table. It decides no rank."
    )


class WinSerializer(Schema):
    result = ResultSerializer()
    streak = StreakSerializer()
    beat_solver = serializers.BooleanField(help_text="The deal's par is a line of the caller's.")
    share = serializers.CharField(help_text="Text to send to friends. It spoils nothing.")


class SolutionSerializer(Schema):
    moves = WordsField()


class Start(PlayerView):
    @extend_schema(operation_id="start_deal", request=None, responses=StartSerializer)
    @idempotent(atomic=True)
    def post(self, request: Request, deal_id: str) -> Response:
        """Start the server's clock, and get the saved game. Repeating this changes nothing."""
        attempt = start_clock(self.player, public_deal(deal_id), timezone.now())
        return Response(shown(StartSerializer, attempt))


class Submit(PlayerView):
    @extend_schema(
        operation_id="submit_result",
        request=SubmissionSerializer,
        responses={201: WinSerializer, 200: WinSerializer},
    )
    @idempotent()
    def post(self, request: Request, deal_id: str) -> Response:
        """Send a winning line: 201 for a first win, then 200. It is safe to send again."""
        throttle("submit", self.player.id)
        pace(request)
        deal = public_deal(deal_id)
        sent = validated(SubmissionSerializer, request.data)
        now = timezone.now()  # after the body is read: a slow upload stops no clock
        win = submit_win(self.player, deal, now=now, **sent)
        return Response(shown(WinSerializer, win), status=201 if win.is_first else 200)


class Solution(PlayerView):
    @extend_schema(operation_id="get_solution", responses=SolutionSerializer)
    def get(self, request: Request, deal_id: str) -> Response:
        """The best line known, unless the deal is sealed. Later wins count as assisted."""
        line = reveal_solution(self.player, public_deal(deal_id), timezone.now())
        return Response(SolutionSerializer({"moves": line}).data)
