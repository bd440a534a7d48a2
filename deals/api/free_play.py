from typing import Any

from django.utils import timezone
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.fields import Schema
from api.parsing import validated
from api.throttles import throttle_new_deal
from deals.api.deals import DealSerializer, DifficultyField
from deals.free_play import deal_of_seed, winnable_deal
from deals.models import LONGEST_SEED
from games.catalog import find_game
from games.shuffle import random_seed


class NewDealSerializer(Schema):
    only_winnable = serializers.BooleanField(default=True, help_text="False gives any shuffle.")
    seed = serializers.CharField(
        required=False,
        max_length=LONGEST_SEED,
        trim_whitespace=False,
        help_text="Gives this seed's shuffle, winnable or not.",
    )
    difficulty = DifficultyField(
        required=False, allow_null=True, help_text="For a winnable deal. Not with a seed."
    )
    fair = serializers.BooleanField(
        required=False,
        allow_null=True,
        help_text="True gives a deal that the careful player wins. Not with a seed.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "seed" in attrs or not attrs["only_winnable"]:
            kinds = {"difficulty": "of whatever difficulty", "fair": "fair or not"}
            if reasons := {
                name: f"A seed, or only_winnable: false, gives any shuffle, {kind}."
                for name, kind in kinds.items()
                if attrs.get(name)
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
    def post(self, request: Request, slug: str) -> Response:
        """A deal of any game, to play outside the daily."""
        throttle_new_deal(request)
        game, wanted = find_game(slug), validated(NewDealSerializer, request.data)
        if wanted["only_winnable"] and "seed" not in wanted:
            deal = winnable_deal(game, wanted.get("difficulty"), bool(wanted.get("fair")))
        else:
            deal = deal_of_seed(game, wanted.get("seed") or random_seed(), timezone.now())
        return Response(DealSerializer(deal).data, status=201)
