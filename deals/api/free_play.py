from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import idempotent
from api.fields import Schema
from api.parsing import validated
from api.throttles import throttle_new_deal
from deals.api.deals import DealSerializer, DifficultyField
from deals.free_play import deal_of_deck, deal_of_seed, winnable_deal
from deals.models import LONGEST_SEED, Deal
from games.catalog import find_game
from games.decks import parse_deck
from games.game import Game
from games.shuffle import random_seed, shuffle


@extend_schema_field(
    {
        "oneOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}],
        "description": "Gives this very deal, winnable or not: its cards in dealing order, "
        "or a printed board of Klondike or Golf.",
    }
)
class DeckField(serializers.Field[str, Any, str, Any]):
    """A deck as text. Only its game can read it."""

    def to_internal_value(self, data: object) -> str:
        if isinstance(data, list) and all(isinstance(entry, str) for entry in data):
            return "\n".join(data)
        if not isinstance(data, str):
            raise serializers.ValidationError(
                _("Send an array of cards as strings, or one string.")
            )
        return data


class NewDealSerializer(Schema):
    only_winnable = serializers.BooleanField(default=True, help_text="False gives any shuffle.")
    seed = serializers.CharField(
        required=False,
        max_length=LONGEST_SEED,
        trim_whitespace=False,
        help_text="Gives this seed's shuffle, winnable or not.",
    )
    deck = DeckField(required=False, allow_null=True)
    difficulty = DifficultyField(
        required=False, allow_null=True, help_text="For a winnable deal. Not with a seed or a deck."
    )
    fair = serializers.BooleanField(
        required=False,
        allow_null=True,
        help_text="True gives a deal that the careful player wins. Not with a seed or a deck.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "seed" in attrs or attrs.get("deck") is not None or not attrs["only_winnable"]:
            shuffles = _("A seed, a deck, or only_winnable: false, gives any shuffle, {kind}.")
            kinds = {"difficulty": _("of whatever difficulty"), "fair": _("fair or not")}
            if reasons := {
                name: shuffles.format(kind=kind) for name, kind in kinds.items() if attrs.get(name)
            }:
                raise serializers.ValidationError(reasons)
        return attrs


class NewDeal(APIView):
    @extend_schema(
        operation_id="create_deal",
        request=NewDealSerializer,
        responses={201: DealSerializer},
        examples=[OpenApiExample("A winnable deal", {"only_winnable": True}, request_only=True)],
    )
    @idempotent()
    def post(self, request: Request, slug: str) -> Response:
        """A deal of any game, to play outside the daily."""
        throttle_new_deal(request)
        game, wanted = find_game(slug), validated(NewDealSerializer, request.data)
        if wanted.get("deck") is not None:
            deal = _deal_of_text(game, wanted["deck"], wanted.get("seed", ""))
        elif wanted["only_winnable"] and "seed" not in wanted:
            deal = winnable_deal(game, wanted.get("difficulty"), bool(wanted.get("fair")))
        else:
            deal = deal_of_seed(game, wanted.get("seed") or random_seed(), timezone.now())
        return Response(DealSerializer(deal).data, status=201)


def _deal_of_text(game: Game, text: str, seed: str) -> Deal:
    cards = parse_deck(game, text)
    if seed and shuffle(game, seed) != cards:
        message = _("It gives another deck. Send one of the two.")
        raise serializers.ValidationError({"seed": [message]})
    return deal_of_deck(game, cards, timezone.now(), seed)
