from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.access import caller_of
from api.fields import Schema
from api.pages import NumberedPages
from api.parsing import validated
from common.refusals import Refusal
from deals.api.deals import DealSerializer, DifficultyField
from deals.models import Deal
from deals.numbered import numbered_deals
from games.catalog import find_game
from games.language import name_of
from results.models import Result


class NumberedQuery(Schema):
    difficulty = DifficultyField(required=False)
    won = serializers.BooleanField(
        allow_null=True, default=None, help_text="Only those that the caller has won, or has not."
    )


class NumberedDealSerializer(DealSerializer):
    won = serializers.BooleanField(help_text="By the caller. Always false without a token.")


def _deals(request: Request, slug: str) -> QuerySet[Deal]:
    wins = Result.objects.filter(player=caller_of(request), deal=OuterRef("pk"))
    return numbered_deals(find_game(slug)).with_details().annotate(won=Exists(wins))


@extend_schema_view(get=extend_schema(operation_id="list_numbered", parameters=[NumberedQuery]))
class NumberedDeals(ListAPIView[Any]):
    """A game's numbered deals, in order, without the retired ones."""

    serializer_class = NumberedDealSerializer
    pagination_class = NumberedPages

    def get_queryset(self) -> QuerySet[Deal]:
        query = validated(NumberedQuery, self.request.query_params)
        wanted = {name: value for name, value in query.items() if value not in (None, "")}
        return _deals(self.request, self.kwargs["slug"]).filter(retired=False, **wanted)


class NumberedDeal(APIView):
    @extend_schema(operation_id="get_numbered", responses=NumberedDealSerializer)
    def get(self, request: Request, slug: str, number: int) -> Response:
        """One numbered deal. A retired one is still here, since a number never changes its deck."""
        if deal := _deals(request, slug).filter(number=number).first():
            return Response(NumberedDealSerializer(deal).data)
        detail = _("{game} has no deal with this number.").format(game=name_of(find_game(slug)))
        raise Refusal("not_found", detail)
