from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.access import PlayerList, caller_of
from api.fields import GameField, Schema, WordsField
from api.parsing import validated
from common.lookups import the_one
from common.refusals import Refusal
from results.attempts import mark_assisted
from results.models import Result


class ResultSerializer(Schema):
    id = serializers.CharField()
    player = serializers.CharField(source="player.name")
    deal = serializers.CharField(source="deal_id")
    game = GameField(source="deal.game")
    date = serializers.DateField(source="deal.date", allow_null=True)
    number = serializers.IntegerField(source="deal.number", allow_null=True)
    par = serializers.IntegerField(source="deal.par", allow_null=True)
    move_count = serializers.IntegerField()
    seconds = serializers.IntegerField(
        allow_null=True, help_text="Null without a start, or if faster than a person can move."
    )
    played_seconds = serializers.IntegerField(
        allow_null=True, help_text="By the player's own clock. Null if unknown, and for others."
    )
    assisted = serializers.BooleanField()
    on_time = serializers.BooleanField(help_text="It counts for the streak.")
    score = serializers.IntegerField(allow_null=True)
    created_at = serializers.DateTimeField(help_text="When the deal was first won.")


class ResultWithMovesSerializer(ResultSerializer):
    moves = WordsField(required=False, help_text="Left out for others while the deal is sealed.")


class HistoryQuery(Schema):
    game = GameField(source="deal__game", required=False)
    deal = serializers.CharField(required=False, max_length=64, help_text="Only this deal's.")
    first_date = serializers.DateField(
        source="deal__daily__date__gte", required=False, help_text="Only dailies from this date..."
    )
    last_date = serializers.DateField(
        source="deal__daily__date__lte", required=False, help_text="...and up to this one."
    )


def _results() -> QuerySet[Result]:
    return Result.objects.select_related("player", "deal__daily")


@extend_schema_view(get=extend_schema(operation_id="list_my_results", parameters=[HistoryQuery]))
class MyResults(PlayerList):
    """The caller's wins, newest first."""

    serializer_class = ResultSerializer

    def get_queryset(self) -> QuerySet[Result]:
        wanted = validated(HistoryQuery, self.request.query_params)
        return _results().filter(player=self.player, **wanted)


class OneResult(APIView):
    @extend_schema(operation_id="get_result", responses=ResultWithMovesSerializer)
    def get(self, request: Request, result_id: str) -> Response:
        """A result. Reading another player's moves counts as a look at the solution."""
        caller, now = caller_of(request), timezone.now()
        result = the_one(_results().filter(pk=result_id))
        if result is None or (result.hidden and result.player != caller):
            raise Refusal("not_found", _("There is no result with this id."))
        if result.player != caller:
            result.played_seconds = None
            if result.deal.is_sealed(now):
                return Response(ResultSerializer(result).data)
            if caller:
                mark_assisted(caller, result.deal, now)
        return Response(ResultWithMovesSerializer(result).data)
