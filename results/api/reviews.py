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
from results.api.hints import WEIGHT, VerdictField
from results.reviews import give_review, own_game


class SlipSerializer(Schema):
    index = serializers.IntegerField(help_text="The move's place, from 0.")
    move = serializers.CharField()
    better = serializers.CharField(help_text="What could have been played instead.")
    proven = serializers.BooleanField(help_text="If false, the solver only found no way on.")


class ReviewStepSerializer(Schema):
    index = serializers.IntegerField(help_text="The move's place, from 0.")
    move = serializers.CharField()
    chance = serializers.FloatField(help_text="Of a win with this move, before its card is seen.")
    best = serializers.CharField(help_text="The move itself, unless another is clearly better.")
    best_line = serializers.ListField(
        child=serializers.CharField(),
        help_text="`best`. If that turns the stock to reach a known card, also the moves up to "
        "that card's.",
    )
    best_chance = serializers.FloatField(help_text="Of a win with `best`.")
    mistake = serializers.BooleanField(help_text="The gap is too wide to be the estimates' noise.")


class ReviewSerializer(Schema):
    move_count = serializers.IntegerField(source="hindsight.move_count")
    par = serializers.IntegerField(source="hindsight.par", allow_null=True)
    won = serializers.BooleanField(source="hindsight.won")
    winnable = VerdictField(source="hindsight.winnable", help_text="After the last move.")
    lost_at = SlipSerializer(
        source="hindsight.lost_at",
        allow_null=True,
        help_text="The move that lost the game, for someone who sees every card.",
    )
    behind_at = SlipSerializer(
        source="hindsight.behind_at",
        allow_null=True,
        help_text="In a game that is not lost, the move that gave up par.",
    )
    chances = serializers.ListField(
        source="reckoning.chances",
        child=serializers.FloatField(),
        help_text="Of a win, knowing only what shows: at the opening, and after each move.",
    )
    steps = ReviewStepSerializer(
        source="reckoning.steps", many=True, help_text="The moves that were a choice."
    )
    skill = serializers.FloatField(
        source="reckoning.skill", help_text="The share of the chance that the moves kept, 0 to 1."
    )
    luck = serializers.FloatField(
        source="reckoning.luck", help_text="What the cards added to the chance, or took from it."
    )
    resume = serializers.CharField(
        allow_null=True,
        help_text="Null if the review is whole. Otherwise `chances`, `steps`, `skill` and `luck` "
        "stop short of the game's end: send the request again with this, for more.",
    )


class BookmarkField(serializers.CharField):
    """It refuses nothing, since a review can always be begun again."""

    def run_validation(self, data: object = None) -> str:
        return data if isinstance(data, str) and data.isascii() else ""


class GameToReviewSerializer(Schema):
    moves = MovesField(required=False, help_text="By default the caller's win, else saved game.")
    resume = BookmarkField(
        required=False,
        allow_null=True,
        allow_blank=True,
        help_text="From the last answer for the same moves. Anything else is ignored.",
    )


class Reviews(PlayerView):
    @extend_schema(
        operation_id="get_review", request=GameToReviewSerializer, responses=ReviewSerializer
    )
    def post(self, request: Request, deal_id: str) -> Response:
        """A game's skill and luck, move by move. If that is any help, later wins are assisted."""
        throttle("review", self.player.id)
        deal = public_deal(deal_id)
        stored = own_game(self.player, deal)
        pace(request, stored, deal.line, weight=WEIGHT)
        asked = validated(GameToReviewSerializer, request.data)
        moves = asked.get("moves", stored or None)
        part = give_review(self.player, deal, moves, asked["resume"], timezone.now())
        return Response(ReviewSerializer(part).data)
