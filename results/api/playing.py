from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import Schema, WordsField
from api.pacing import pace
from api.parsing import validated
from api.throttles import throttle
from deals.access import public_deal
from deals.api.deals import MovesSerializer
from results.api.history import ResultSerializer
from results.api.streaks import StreakSerializer
from results.attempts import reveal_solution, start_clock
from results.submissions import submit_win


class StartSerializer(Schema):
    started_at = serializers.DateTimeField()


class WinSerializer(Schema):
    result = ResultSerializer()
    streak = StreakSerializer()
    beat_solver = serializers.BooleanField(help_text="The deal's par is a line of the caller's.")
    share = serializers.CharField(help_text="Text to send to friends. It spoils nothing.")


class SolutionSerializer(Schema):
    moves = WordsField()


class Start(PlayerView):
    @extend_schema(operation_id="start_deal", request=None, responses=StartSerializer)
    def post(self, request: Request, deal_id: str) -> Response:
        """Start the server's clock. Repeating this changes nothing."""
        attempt = start_clock(self.player, public_deal(deal_id), timezone.now())
        return Response(StartSerializer(attempt).data)


class Submit(PlayerView):
    @extend_schema(
        operation_id="submit_result",
        request=MovesSerializer,
        responses={201: WinSerializer, 200: WinSerializer},
    )
    def post(self, request: Request, deal_id: str) -> Response:
        """Send a winning line: 201 for a first win, then 200. It is safe to send again."""
        throttle("submit", self.player.id)
        pace(request)
        deal = public_deal(deal_id)
        moves = validated(MovesSerializer, request.data)["moves"]
        now = timezone.now()  # after the body is read: a slow upload stops no clock
        win = submit_win(self.player, deal, moves, now)
        return Response(WinSerializer(win).data, status=201 if win.is_first else 200)


class Solution(PlayerView):
    @extend_schema(operation_id="get_solution", responses=SolutionSerializer)
    def get(self, request: Request, deal_id: str) -> Response:
        """The best line known, unless the deal is sealed. Later wins count as assisted."""
        line = reveal_solution(self.player, public_deal(deal_id), timezone.now())
        return Response(SolutionSerializer({"moves": line}).data)
