from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import PlayerView
from api.fields import Schema
from api.parsing import validated
from api.throttles import throttle
from deals.access import public_deal
from deals.api.deals import MovesSerializer
from results.hints import give_hint

VERDICTS = {True: "yes", False: "no", None: "unknown"}


class HintSerializer(Schema):
    winnable = serializers.ChoiceField(list(VERDICTS.values()))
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
        hint = give_hint(self.player, deal, validated(MovesSerializer, request.data)["moves"])
        advice = {"move": hint.move, "last_winnable": hint.last_winnable}
        return Response(HintSerializer({"winnable": VERDICTS[hint.winnable], **advice}).data)
