from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import Schema
from api.pacing import pace
from api.parsing import validated
from api.throttles import throttle
from deals.access import public_deal
from deals.api.deals import MovesSerializer
from results.attempts import attempt_of
from results.hints import give_hint

VERDICTS = {True: "yes", False: "no", None: "unknown"}
WEIGHT = 4  # advice keeps every position on the way, and searches from some


class VerdictField(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(list(VERDICTS.values()), **options)

    def get_attribute(self, instance: object) -> str:
        winnable: Any = super().get_attribute(instance)  # the stubs expect a choice
        return VERDICTS[winnable]


class HintSerializer(Schema):
    winnable = VerdictField()
    move = serializers.CharField(allow_null=True, help_text="The next move of a win.")
    last_winnable = serializers.IntegerField(
        allow_null=True,
        help_text="How many of the moves to keep for a win to be known. Null if none is.",
    )


class Hints(PlayerView):
    @extend_schema(operation_id="get_hint", request=MovesSerializer, responses=HintSerializer)
    def post(self, request: Request, deal_id: str) -> Response:
        """Advice on the position after these moves, within a second. Later wins are assisted."""
        throttle("hint", self.player.id)
        deal = public_deal(deal_id)
        lines = [deal.line, attempt_of(self.player, deal).hint_line]
        pace(request, *lines, weight=WEIGHT)
        moves = validated(MovesSerializer, request.data)["moves"]
        hint = give_hint(self.player, deal, moves, lines, timezone.now())
        return Response(HintSerializer(hint).data)
