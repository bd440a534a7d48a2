from django.db.models import F, Prefetch, QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers

from accounts.api.access import PlayerList
from api.fields import GameField, Schema
from contests.api.races import STATES
from contests.models import Race, Racer


class RivalSerializer(Schema):
    player = serializers.CharField(source="player.name")
    player_id = serializers.CharField()
    place = serializers.IntegerField(allow_null=True)


class MyRaceSerializer(Schema):
    id = serializers.CharField()
    game = GameField()
    state = serializers.ChoiceField(STATES)
    winner = serializers.CharField(
        source="winner.name", allow_null=True, help_text="Null too if their account is deleted."
    )
    place = serializers.IntegerField(allow_null=True, help_text="The caller's, once they finish.")
    rivals = RivalSerializer(many=True)
    created_at = serializers.DateTimeField()


@extend_schema_view(get=extend_schema(operation_id="list_my_races"))
class MyRaces(PlayerList):
    """The caller's races, newest first: the way back into one, or to its result."""

    serializer_class = MyRaceSerializer

    def get_queryset(self) -> QuerySet[Race]:
        others = Racer.objects.exclude(player=self.player).select_related("player").defer("moves")
        return (
            Race.objects.filter(racers__player=self.player)
            .annotate(place=F("racers__place"))
            .exclude(ending=Race.Ending.DESERTED, starts_at=None)
            .select_related("winner")
            .prefetch_related(Prefetch("racers", others.order_by("id"), to_attr="rivals"))
        )
