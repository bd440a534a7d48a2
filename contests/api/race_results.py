from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from accounts.api.idempotency import idempotent
from api.etags import tagged
from api.fields import GameField, Schema, WordsField
from api.parsing import shown
from api.throttles import throttle_new_deal
from contests.api.races import STATES, RaceSerializer, RaceView
from contests.race_results import outcome_for, watch_replays
from contests.rematches import join_rematch


class PlacingSerializer(Schema):
    player = serializers.CharField()
    player_id = serializers.CharField()
    you = serializers.BooleanField()
    place = serializers.IntegerField(allow_null=True, help_text="Null until they finish.")
    move_count = serializers.IntegerField(allow_null=True)
    seconds = serializers.IntegerField(allow_null=True, help_text="From the start to their win.")
    assisted = serializers.BooleanField(help_text="They finished with help.")
    percent = serializers.IntegerField(help_text="How far their saved game has got.")
    playing = serializers.BooleanField(help_text="They are playing on for a place.")
    in_rematch = serializers.BooleanField()
    wins = serializers.IntegerField(help_text="The running score: their wins in `races_together`.")


class RematchSerializer(Schema):
    id = serializers.CharField()
    host = serializers.CharField()
    state = serializers.ChoiceField(STATES)
    open = serializers.BooleanField(help_text="A seat can be taken.")
    joined = serializers.BooleanField(help_text="The caller has one.")


class RaceResultSerializer(Schema):
    id = serializers.CharField(source="race.id")
    game = GameField(source="race.game")
    deal = serializers.CharField(
        source="race.deal_id", allow_null=True, help_text="Null if the race never began."
    )
    state = serializers.ChoiceField(STATES, source="race.state")
    finishers = serializers.IntegerField(
        source="race.finishers", help_text="Places taken, also by deleted accounts."
    )
    racers = PlacingSerializer(many=True, help_text="By place, then by `percent`.")
    races_together = serializers.IntegerField(
        help_text="The races with a winner, up to this one, in which all of these took part."
    )
    rematch = RematchSerializer(allow_null=True)


class RaceReplaySerializer(Schema):
    player = serializers.CharField()
    player_id = serializers.CharField()
    you = serializers.BooleanField()
    place = serializers.IntegerField(allow_null=True, help_text="Null for an unfinished game.")
    moves = WordsField()


class RaceReplaysSerializer(Schema):
    games = RaceReplaySerializer(many=True)


class RaceResult(PlayerView):
    @extend_schema(operation_id="get_race_result", responses=RaceResultSerializer)
    @tagged
    def get(self, request: Request, race_id: str) -> Response:
        """A race that is over, for its racers. Poll it for later finishers and for a rematch."""
        return Response(shown(RaceResultSerializer, outcome_for(self.player, race_id)))


class RaceReplays(PlayerView):
    @extend_schema(operation_id="get_race_replays", responses=RaceReplaysSerializer)
    def get(self, request: Request, race_id: str) -> Response:
        """The finishers' moves, and the caller's own. Reading another's counts as help."""
        games = watch_replays(self.player, race_id)
        return Response(RaceReplaysSerializer({"games": games}).data)


class RaceRematch(RaceView):
    @extend_schema(
        operation_id="join_rematch",
        request=None,
        responses={201: RaceSerializer, 200: RaceSerializer},
    )
    @idempotent(atomic=True)
    def post(self, request: Request, race_id: str) -> Response:
        """Take a seat in this race's rematch. The first to ask opens its lobby, and gets 201."""
        throttle_new_deal(request)
        rematch_id, is_new = join_rematch(self.player, race_id)
        return self.shown(rematch_id, 201 if is_new else 200)
