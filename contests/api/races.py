import json
from hashlib import sha256
from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.utils.cache import get_conditional_response
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import Schema
from api.pages import Pages
from api.parsing import validated
from api.throttles import throttle_new_deal
from contests import races
from contests.models import Race
from deals.api.deals import DifficultyField
from games.catalog import GAMES

STATES = ["lobby", "countdown", "running", *Race.Ending.values]
IF_NONE_MATCH = OpenApiParameter("If-None-Match", str, "header", description="The last ETag.")


class NewRaceSerializer(Schema):
    game = serializers.ChoiceField(list(GAMES))
    difficulty = DifficultyField(required=False, allow_null=True)


class RacerSerializer(Schema):
    player = serializers.CharField()
    you = serializers.BooleanField()
    host = serializers.BooleanField()
    away = serializers.BooleanField(help_text="They have left, or not polled for a while.")
    percent = serializers.IntegerField(help_text="How far their saved game has got.")
    move_count = serializers.IntegerField(allow_null=True, help_text="Once they have won the deal.")
    winner = serializers.BooleanField()


class RaceSerializer(Schema):
    id = serializers.CharField()
    url = serializers.URLField(help_text="The link to send.")
    game = serializers.CharField()
    difficulty = DifficultyField(allow_null=True)
    state = serializers.ChoiceField(STATES)
    starts_at = serializers.DateTimeField(allow_null=True)
    starts_in = serializers.FloatField(allow_null=True, help_text="Seconds, in the countdown.")
    deal = serializers.CharField(allow_null=True, help_text="Its id, from `starts_at` on.")
    racers = RacerSerializer(many=True)


class MyRaceSerializer(Schema):
    id = serializers.CharField()
    game = serializers.CharField()
    winner = serializers.CharField(source="winner.name", allow_null=True)
    created_at = serializers.DateTimeField()


class RaceView(PlayerView):
    def shown(self, race_id: str, status: int = 200) -> Response:
        field = races.look_at_race(self.player, race_id)
        race, host = field.race, field.host
        wait = (race.starts_at - field.now).total_seconds() if race.starts_at else 0
        racers = [
            {
                "player": racer.player.name,
                "you": racer.player == self.player,
                "host": racer == host,
                "away": not race.ending and field.is_away(racer),
                "percent": 100 if racer.won_at else min(99, racer.percent or 0),
                "move_count": racer.move_count,
                "winner": racer.player_id == race.winner_id,
            }
            for racer in field.racers
        ]
        facts = vars(race) | {
            "url": self.request.build_absolute_uri(f"/races/{race.id}"),
            "difficulty": race.difficulty or None,
            "state": field.state,
            "starts_in": wait if wait > 0 else None,
            "deal": None if wait > 0 else race.deal_id,
            "racers": racers,
        }
        shown = RaceSerializer(facts).data
        etag = f'"{sha256(json.dumps(shown).encode()).hexdigest()[:20]}"'
        return Response(shown, status, headers={"ETag": etag})


class Races(RaceView):
    @extend_schema(
        operation_id="create_race", request=NewRaceSerializer, responses={201: RaceSerializer}
    )
    def post(self, request: Request) -> Response:
        """Open a lobby, as its host."""
        throttle_new_deal(request)
        race = races.open_race(self.player, **validated(NewRaceSerializer, request.data))
        return self.shown(race.id, 201)


class OneRace(RaceView):
    @extend_schema(
        operation_id="get_race",
        parameters=[IF_NONE_MATCH],
        responses={200: RaceSerializer, 304: None},
    )
    def get(self, request: Request, race_id: str) -> HttpResponseBase:
        """A race, for its racers. Poll it about once a second, with `If-None-Match`."""
        shown = self.shown(race_id)
        return get_conditional_response(request._request, shown["ETag"], response=shown) or shown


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
    def post(self, request: Request, race_id: str) -> Response:
        """As the host, begin the countdown. Repeating this changes nothing."""
        races.start_race(self.player, race_id)
        return self.shown(race_id)


@extend_schema_view(get=extend_schema(operation_id="list_my_races"))
class MyRaces(PlayerView, ListAPIView[Any]):
    """The caller's races, newest first: the way back into one."""

    serializer_class = MyRaceSerializer
    pagination_class = Pages

    def get_queryset(self) -> QuerySet[Race]:
        return Race.objects.filter(racers__player=self.player).select_related("winner")
