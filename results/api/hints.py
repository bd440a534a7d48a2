from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import MovesField, Schema
from api.pacing import pace
from api.parsing import validated
from api.throttles import throttle
from deals.access import public_deal
from deals.api.deals import MovesSerializer
from games.hints import Hint
from games.review import Review
from results.attempts import attempt_of
from results.hints import give_hint, give_review, own_game

VERDICTS = {True: "yes", False: "no", None: "unknown"}
WEIGHT = 4  # advice keeps every position on the way, and searches from some


class VerdictField(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(list(VERDICTS.values()), **options)

    def get_attribute(self, instance: Hint | Review) -> str:
        return VERDICTS[instance.winnable]


class HintSerializer(Schema):
    winnable = VerdictField()
    move = serializers.CharField(allow_null=True, help_text="The next move of a win.")
    last_winnable = serializers.IntegerField(
        allow_null=True,
        help_text="How many of the moves to keep for a win to be known. Null if none is.",
    )


class SlipSerializer(Schema):
    index = serializers.IntegerField(help_text="The move's place, from 0.")
    move = serializers.CharField()
    better = serializers.CharField(help_text="What could have been played instead.")
    proven = serializers.BooleanField(help_text="If false, the solver only found no way on.")


class ReviewSerializer(Schema):
    move_count = serializers.IntegerField()
    par = serializers.IntegerField(allow_null=True)
    won = serializers.BooleanField()
    winnable = VerdictField(help_text="After the last move.")
    lost_at = SlipSerializer(allow_null=True, help_text="The move that lost the game.")
    behind_at = SlipSerializer(
        allow_null=True, help_text="In a game that is not lost, the move that gave up par."
    )


class GameToReviewSerializer(Schema):
    moves = MovesField(required=False, help_text="By default the caller's win, else saved game.")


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


class Reviews(PlayerView):
    @extend_schema(
        operation_id="get_review", request=GameToReviewSerializer, responses=ReviewSerializer
    )
    def post(self, request: Request, deal_id: str) -> Response:
        """Where a game went wrong. If that is any help, later wins are assisted."""
        throttle("review", self.player.id)
        deal = public_deal(deal_id)
        stored = own_game(self.player, deal)
        pace(request, stored, deal.line, weight=WEIGHT)
        moves = validated(GameToReviewSerializer, request.data).get("moves", stored or None)
        found = give_review(self.player, deal, moves, timezone.now())
        return Response(ReviewSerializer(found).data)
