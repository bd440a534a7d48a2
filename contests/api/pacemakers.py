from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from api.fields import Schema
from api.pacing import pace
from api.parsing import validated
from api.throttles import throttle
from contests import pacemakers
from contests.challenges import find_challenge
from deals.access import public_deal


class PacemakerSerializer(Schema):
    player = serializers.CharField(allow_null=True, help_text="Null for the careful player.")
    assisted = serializers.BooleanField(help_text="That game was won with help.")
    seconds = serializers.IntegerField(help_text="How long the replay takes.")
    own_time = serializers.BooleanField(help_text="If false, `seconds` is a person's usual pace.")
    percents = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="Roughly how far it has got, at even steps from the start to `seconds`.",
    )


class SpeedQuery(Schema):
    speed = serializers.ChoiceField(list(pacemakers.SPEEDS), default="steady")


class WinQuery(Schema):
    result = serializers.CharField(
        required=False, max_length=64, help_text="One on its board. By default, the sender's."
    )


class CarefulPacemaker(PlayerView):
    @extend_schema(
        operation_id="get_careful_pacemaker", parameters=[SpeedQuery], responses=PacemakerSerializer
    )
    def get(self, request: Request, deal_id: str) -> Response:
        """The careful player's game of a fair deal, to race against. It is no help."""
        throttle("pacemaker", self.player.id)
        deal, speed = public_deal(deal_id), validated(SpeedQuery, request.query_params)["speed"]
        pacemaker = pacemakers.careful_pacemaker(deal, speed, timezone.now())
        return Response(PacemakerSerializer(pacemaker).data)


class FriendsPacemaker(PlayerView):
    @extend_schema(
        operation_id="get_challenge_pacemaker", parameters=[WinQuery], responses=PacemakerSerializer
    )
    def get(self, request: Request, challenge_id: str) -> Response:
        """A win in a challenge, to race against. It is no help, so a sealed one is given too."""
        throttle("pacemaker", self.player.id)
        result_id = validated(WinQuery, request.query_params).get("result")
        win = pacemakers.win_in(find_challenge(challenge_id), result_id)
        pace(request, win.moves)
        return Response(PacemakerSerializer(pacemakers.friends_pacemaker(win)).data)
