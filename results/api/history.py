from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.access import PlayerView
from accounts.models import Player
from api.fields import Schema, WordsField
from api.pages import Pages
from api.parsing import validated
from common.refusals import Refusal
from games.catalog import GAMES
from results.attempts import mark_assisted
from results.models import Result


class ResultSerializer(Schema):
    id = serializers.CharField()
    player = serializers.CharField(source="player.name")
    deal = serializers.CharField(source="deal_id")
    game = serializers.CharField(source="deal.game")
    date = serializers.DateField(source="deal.date", allow_null=True)
    number = serializers.IntegerField(source="deal.number", allow_null=True)
    par = serializers.IntegerField(source="deal.par", allow_null=True)
    move_count = serializers.IntegerField()
    seconds = serializers.IntegerField(
        allow_null=True, help_text="Null without a start, or if faster than a person can move."
    )
    assisted = serializers.BooleanField()
    on_time = serializers.BooleanField(help_text="It counts for the streak.")
    score = serializers.IntegerField(allow_null=True)
    created_at = serializers.DateTimeField(help_text="When the deal was first won.")


class ResultWithMovesSerializer(ResultSerializer):
    moves = WordsField(required=False, help_text="Left out for others while the deal is sealed.")


class HistoryQuery(Schema):
    game = serializers.ChoiceField(list(GAMES), required=False)
    first_date = serializers.DateField(required=False, help_text="Only dailies from this date...")
    last_date = serializers.DateField(required=False, help_text="...and up to this one.")


LOOKUPS = {
    "game": "deal__game",
    "first_date": "deal__daily__date__gte",
    "last_date": "deal__daily__date__lte",
}


def _results() -> QuerySet[Result]:
    return Result.objects.select_related("player", "deal__daily")


@extend_schema_view(get=extend_schema(operation_id="list_my_results", parameters=[HistoryQuery]))
class MyResults(PlayerView, ListAPIView[Any]):
    """The caller's wins, newest first."""

    serializer_class = ResultSerializer
    pagination_class = Pages

    def get_queryset(self) -> QuerySet[Result]:
        query = validated(HistoryQuery, self.request.query_params)
        wanted = {LOOKUPS[name]: value for name, value in query.items()}
        return _results().filter(player=self.player, **wanted)


class OneResult(APIView):
    @extend_schema(operation_id="get_result", responses=ResultWithMovesSerializer)
    def get(self, request: Request, result_id: str) -> Response:
        """A result. Reading another player's moves counts as a look at the solution."""
        result = _results().filter(pk=result_id).first()
        if result is None or (result.hidden and result.player != request.user):
            raise Refusal("not_found", "There is no result with this id.")
        if result.player != request.user:
            if result.deal.is_sealed(timezone.now()):
                return Response(ResultSerializer(result).data)
            if isinstance(request.user, Player):
                mark_assisted(request.user, result.deal, timezone.now())
        return Response(ResultWithMovesSerializer(result).data)
