from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerList, PlayerView
from accounts.models import Player
from api.fields import GameField, Schema, WordsField
from api.pacing import pace
from api.pages import Pages
from api.parsing import shown, validated
from api.throttles import throttle
from common.prepared import Blank, Prepared
from deals.access import public_deal
from deals.api.deals import MovesSerializer
from results.attempts import attempt_of
from results.models import Attempt, Result
from results.progress import save_game


class RaceField(serializers.CharField):
    def __init__(self) -> None:
        help_text = "The id of the race in which the caller got this deal, running or over."
        super().__init__(allow_null=True, help_text=help_text)

    def get_attribute(self, instance: Attempt) -> str | None:
        return instance.race or None


class ProgressSerializer(Schema):
    moves = WordsField()
    version = serializers.IntegerField(help_text="0 if nothing has been saved.")
    saved_at = serializers.DateTimeField(allow_null=True)
    started_at = serializers.DateTimeField(allow_null=True)
    assisted = serializers.BooleanField()
    race = RaceField()


class SaveSerializer(MovesSerializer):
    version = serializers.IntegerField(
        required=False, help_text="The one last seen. Needed unless the moves carry the game on."
    )


class UnfinishedGameSerializer(Schema):
    deal = serializers.CharField(source="deal_id")
    game = GameField(source="deal.game")
    date = serializers.DateField(source="deal.date", allow_null=True)
    number = serializers.IntegerField(source="deal.number", allow_null=True)
    race = RaceField()
    percent = serializers.IntegerField()
    version = serializers.IntegerField()
    saved_at = serializers.DateTimeField()


class Progress(PlayerView):
    @extend_schema(operation_id="get_progress", responses=ProgressSerializer)
    def get(self, request: Request, deal_id: str) -> Response:
        """The caller's saved game of this deal."""
        return Response(shown(ProgressSerializer, attempt_of(self.player, public_deal(deal_id))))

    @extend_schema(
        operation_id="save_progress", request=SaveSerializer, responses=ProgressSerializer
    )
    def put(self, request: Request, deal_id: str) -> Response:
        """Save the game so far. 409 if that would lose moves that this device has not seen.

        A line that wins counts as a win, as if it had been sent to `results`.
        """
        throttle("progress", self.player.id)
        pace(request)
        deal, sent = public_deal(deal_id), validated(SaveSerializer, request.data)
        saved = save_game(self.player, deal, timezone.now(), **sent)
        return Response(shown(ProgressSerializer, saved))


class LastSavedFirst(Pages):
    ordering = "-saved_at"

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        page = super().get_paginated_response_schema(schema)
        about = "The caller is in a lobby or a running race, which `me/races` lists."
        page["properties"]["racing"] = {"type": "boolean", "description": about}
        page["required"].append("racing")
        return page


def _unfinished(player: Player | Blank) -> QuerySet[Attempt]:
    won = Exists(Result.objects.filter(player=player, deal=OuterRef("deal")))
    unwon = Attempt.objects.filter(~won, player=player, settled=False).exclude(moves="")
    return unwon.select_related("deal__daily").order_by(LastSavedFirst.ordering)


_UNFINISHED = Prepared(_unfinished(Blank("player")))
# A race that has no ending is in its lobby or running. `contests` is a layer above, so by name.
_RACING = Prepared(
    Player.objects.filter(pk=Blank("player"), racer__race__ending="").values_list("pk")
)


@extend_schema_view(get=extend_schema(operation_id="list_my_progress"))
class MyProgress(PlayerList):
    """The caller's saved games of deals that they have not won, the latest first."""

    serializer_class = UnfinishedGameSerializer
    pagination_class = LastSavedFirst

    def get_queryset(self) -> QuerySet[Attempt]:
        return _unfinished(self.player)

    def list(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        response = self._page(request)
        response.data["racing"] = bool(_RACING.page(0, 1, player=self.player))
        return response

    def _page(self, request: Request) -> Response:
        """Nearly everyone's fit on one page, which needs no cursor."""
        size = LastSavedFirst().get_page_size(request) or 0
        if "cursor" not in request.query_params:
            games = _UNFINISHED.page(0, size + 1, player=self.player)
            if len(games) <= size:
                rows = [shown(UnfinishedGameSerializer, game) for game in games]
                return Response({"results": rows, "next": None})
        return super().list(request)
