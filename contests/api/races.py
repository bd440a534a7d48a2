from django.utils.cache import set_response_etag
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.access import PlayerView
from accounts.api.idempotency import idempotent
from api.addresses import site_address
from api.etags import tagged
from api.fields import GameField, Schema
from api.parsing import shown, validated
from api.throttles import throttle_new_deal
from contests import race_invitations, races
from contests.models import Race
from deals.api.deals import DifficultyField

STATES = ["lobby", "countdown", "running", *Race.Ending.values]


class NewRaceSerializer(Schema):
    game = GameField()
    difficulty = DifficultyField(required=False, allow_null=True)


class RacerSerializer(Schema):
    player = serializers.CharField()
    player_id = serializers.CharField()
    you = serializers.BooleanField()
    host = serializers.BooleanField()
    away = serializers.BooleanField(help_text="They have left, or gone quiet for a while.")
    percent = serializers.IntegerField(help_text="How far their saved game has got.")
    move_count = serializers.IntegerField(allow_null=True, help_text="Once they have won the deal.")
    place = serializers.IntegerField(allow_null=True, help_text="In the order of finishing.")
    winner = serializers.BooleanField()


class RaceSerializer(Schema):
    id = serializers.CharField()
    url = serializers.URLField(help_text="The link to send.")
    game = GameField()
    difficulty = DifficultyField(allow_null=True)
    state = serializers.ChoiceField(STATES)
    starts_at = serializers.DateTimeField(allow_null=True)
    starts_in = serializers.FloatField(allow_null=True, help_text="Seconds, in the countdown.")
    deal = serializers.CharField(allow_null=True, help_text="Its id, from `starts_at` on.")
    fair = serializers.BooleanField(
        allow_null=True,
        help_text="True if the careful player wins the deal. Null in the lobby, or if no such "
        "deal was found in time.",
    )
    finishers = serializers.IntegerField(help_text="Places taken, also by deleted accounts.")
    racers = RacerSerializer(many=True, help_text="In the order of joining.")


class RaceInvitationSerializer(Schema):
    id = serializers.CharField()
    host = serializers.CharField(source="host.name")
    game = GameField()
    difficulty = DifficultyField(allow_null=True)
    state = serializers.ChoiceField(race_invitations.STATES)
    open = serializers.BooleanField(help_text="A seat can be taken.")
    racers = serializers.IntegerField()
    seats = serializers.IntegerField()


class RaceView(PlayerView):
    def shown(self, race_id: str, status: int = 200) -> Response:
        field = races.look_at_race(self.player, race_id)
        race = {
            "id": race_id,
            "url": f"{site_address(self.request)}/races/{race_id}",
            "game": field.race.game,
            "difficulty": field.race.difficulty or None,
            "state": field.state,
            "starts_at": field.race.starts_at,
            "starts_in": field.starts_in,
            "deal": field.race.deal_id,
            "fair": field.race.fair,
            "finishers": field.race.finishers,
            "racers": field.lanes(self.player),
        }
        response = Response(shown(RaceSerializer, race), status)
        response.add_post_render_callback(set_response_etag)  # of a write too, for the next poll
        return response


class Races(RaceView):
    @extend_schema(
        operation_id="create_race", request=NewRaceSerializer, responses={201: RaceSerializer}
    )
    @idempotent(atomic=True)
    def post(self, request: Request) -> Response:
        """Open a lobby, as its host."""
        throttle_new_deal(request)
        race = races.open_race(self.player, **validated(NewRaceSerializer, request.data))
        return self.shown(race.id, 201)


class OneRace(RaceView):
    @extend_schema(operation_id="get_race", responses=RaceSerializer)
    @tagged
    def get(self, request: Request, race_id: str) -> Response:
        """A race, for its racers. Poll it about once a second, with `If-None-Match`."""
        return self.shown(race_id)


class RaceInvitation(APIView):
    @extend_schema(operation_id="get_race_invitation", responses=RaceInvitationSerializer)
    def get(self, request: Request, race_id: str) -> Response:
        """Who invites, to what, and whether there is a seat. For anyone who has the link."""
        return Response(shown(RaceInvitationSerializer, race_invitations.invitation_to(race_id)))


class RaceSeat(RaceView):
    @extend_schema(operation_id="join_race", request=None, responses=RaceSerializer)
    def put(self, request: Request, race_id: str) -> Response:
        """Join a lobby, or come back to a race."""
        races.join_race(self.player, race_id)
        return self.shown(race_id)

    @extend_schema(operation_id="leave_race", responses={204: None})
    def delete(self, request: Request, race_id: str) -> Response:
        """Leave. A race that everyone has left is over."""
        races.leave_race(self.player, race_id)
        return Response(status=204)


class RaceStart(RaceView):
    @extend_schema(operation_id="start_race", request=None, responses=RaceSerializer)
    @idempotent()
    def post(self, request: Request, race_id: str) -> Response:
        """As the host, begin the countdown. Repeating this changes nothing."""
        races.start_race(self.player, race_id)
        return self.shown(race_id)
