from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.fields import GameField, MovesField, Schema, WordsField
from api.pacing import pace
from api.parsing import shown, validated
from deals.access import public_deal, public_opening
from deals.models import DIFFICULTIES, Deal
from games.difficulty import Difficulty
from games.engine import Status, replay
from games.labels import labelled_moves
from games.view import finishing_steps, position_view, steps_ahead


def piles_field(**options: Any) -> serializers.DictField:
    return serializers.DictField(
        child=serializers.ListField(child=serializers.CharField(allow_null=True)),
        help_text="Each pile's cards, bottom first, with null for a face-down card.",
        **options,
    )


class DifficultyField(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(list(DIFFICULTIES), **options)

    def to_internal_value(self, data: Any) -> Difficulty:
        try:
            return Difficulty(str(data).strip().lower())
        except ValueError:
            raise serializers.ValidationError(_("This is easy, medium or hard.")) from None


class DealSerializer(Schema):
    id = serializers.CharField()
    game = GameField()
    seed = serializers.CharField(allow_null=True, help_text="Null if it was given as a deck.")
    deck = WordsField(help_text="The cards in dealing order.")
    piles = piles_field(source="opening_piles")
    winnable = serializers.BooleanField(allow_null=True, help_text="Null if it is not known.")
    difficulty = DifficultyField(
        allow_null=True, help_text="Within its game. Null unless winnable."
    )
    par = serializers.IntegerField(allow_null=True, help_text="Moves in the best line known.")
    par_proven = serializers.BooleanField(help_text="No shorter line exists.")
    par_by = serializers.CharField(
        source="par_setter", allow_null=True, help_text="The player who beat the solver."
    )
    quick_wins = serializers.FloatField(
        allow_null=True, help_text="The share of a simulated beginner's attempts that win."
    )
    fair = serializers.BooleanField(
        allow_null=True,
        help_text="A careful player that sees only what shows wins it with no undo. "
        "Null if it has not tried.",
    )
    chance = serializers.FloatField(
        allow_null=True,
        help_text="From 0 to 1: that player's estimate of winning, from the opening table.",
    )
    unsealed_at = serializers.DateTimeField(
        allow_null=True, help_text="Its solution is sealed until then. A race may end sooner."
    )
    raced = serializers.BooleanField(
        source="is_raced", help_text="A race on it is running, so there is no help with it."
    )
    date = serializers.DateField(required=False, help_text="Only a daily has one.")
    number = serializers.IntegerField(required=False, help_text="Only a numbered deal has one.")
    retired = serializers.BooleanField(required=False, help_text="A number that is not listed.")

    def to_representation(self, instance: Deal) -> dict[str, object]:
        fields = super().to_representation(instance)
        fields |= {"seed": instance.seed or None, "difficulty": instance.difficulty or None}
        if instance.date is None:
            del fields["date"]
        if instance.number is None:
            del fields["number"], fields["retired"]
        return fields


class MovesSerializer(Schema):
    moves = MovesField()


class TableSerializer(Schema):
    status = serializers.ChoiceField([status.value for status in Status])
    piles = piles_field()
    legal_moves = serializers.ListField(child=serializers.CharField())
    move_count = serializers.IntegerField()
    score = serializers.IntegerField(allow_null=True, help_text="Null in a game that keeps none.")


class StepSerializer(TableSerializer):
    """A move and where it leads. Its `piles` are only those that change."""

    move = serializers.CharField()


class PositionSerializer(TableSerializer):
    dead_end = serializers.BooleanField(
        help_text="No sequence of moves makes progress, so the game cannot be won from here."
    )
    labels = serializers.DictField(
        child=serializers.CharField(),
        required=False,
        help_text="Each legal move in words, such as `5 of Cups onto the waste`, by its notation.",
    )
    ahead = StepSerializer(many=True, required=False, help_text="One for each legal move.")
    finish = StepSerializer(
        many=True, required=False, help_text="The rest, if only foundation moves are left."
    )


class PositionQuestionSerializer(MovesSerializer):
    ahead = serializers.BooleanField(default=False, help_text="Add `ahead` and `finish`.")
    labels = serializers.BooleanField(default=False, help_text="Add `labels`.")


class OneDeal(APIView):
    @extend_schema(operation_id="get_deal", responses=DealSerializer)
    def get(self, request: Request, deal_id: str) -> Response:
        """A deal."""
        return Response(shown(DealSerializer, public_deal(deal_id)))


class DealPosition(APIView):
    @extend_schema(
        operation_id="get_position",
        request=PositionQuestionSerializer,
        responses=PositionSerializer,
    )
    def post(self, request: Request, deal_id: str) -> Response:
        """The table after these moves, and the moves that are legal there. Nothing is stored."""
        pace(request)
        game, opening = public_opening(deal_id)
        asked = validated(PositionQuestionSerializer, request.data)
        position = replay(game, opening, asked["moves"])
        view: dict[str, object] = {**position_view(game, position)}
        if asked["labels"]:
            view["labels"] = labelled_moves(game, position)
        if asked["ahead"]:
            view |= {
                "ahead": steps_ahead(game, position),
                "finish": finishing_steps(game, position),
            }
        return Response(view)
