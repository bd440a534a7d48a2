from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.access import PlayerView
from accounts.models import Player
from accounts.players import delete_player, log_in, sign_up, update_profile
from accounts.serializers import (
    LogInSerializer,
    PlayerSerializer,
    ProfileSerializer,
    SessionSerializer,
    SignUpSerializer,
)
from api.parsing import validated
from api.throttles import address_of, throttle


def _session(player: Player, token: str) -> Response:
    return Response(SessionSerializer({"token": token, "player": player}).data, status=201)


class Players(APIView):
    authentication_classes = []  # a stale token must not stand in the way of a new one

    @extend_schema(
        operation_id="sign_up",
        request=SignUpSerializer,
        responses={201: SessionSerializer},
        examples=[OpenApiExample("A guest", {"timezone": "Europe/Rome"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Sign up: `{}` makes a guest, and a username with a password makes an account."""
        throttle("sign_up", address_of(request))
        return _session(*sign_up(**validated(SignUpSerializer, request.data)))


class Tokens(APIView):
    authentication_classes = []

    @extend_schema(
        operation_id="log_in", request=LogInSerializer, responses={201: SessionSerializer}
    )
    def post(self, request: Request) -> Response:
        """Log in, and get a new token. Older ones stay valid."""
        throttle("log_in", address_of(request))
        return _session(*log_in(**validated(LogInSerializer, request.data)))


class CurrentToken(PlayerView):
    @extend_schema(operation_id="log_out", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Log out: revoke the token that this request carries."""
        self.token.delete()
        return Response(status=204)


class Me(PlayerView):
    @extend_schema(operation_id="get_me", responses=PlayerSerializer)
    def get(self, request: Request) -> Response:
        """The caller's profile."""
        return Response(PlayerSerializer(self.player).data)

    @extend_schema(operation_id="update_me", request=ProfileSerializer, responses=PlayerSerializer)
    def patch(self, request: Request) -> Response:
        """Change the profile. A guest who sets a username and a password becomes an account."""
        throttle("profile", self.player.id)
        player = update_profile(self.token, **validated(ProfileSerializer, request.data))
        return Response(PlayerSerializer(player).data)

    @extend_schema(operation_id="delete_me", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Delete the player, with their tokens and results. This cannot be undone."""
        delete_player(self.player)
        return Response(status=204)
