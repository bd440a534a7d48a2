from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import get_language_from_request
from drf_spectacular.utils import OpenApiExample, extend_schema, extend_schema_view
from rest_framework.generics import ListAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import serializers as shapes
from accounts.access import PlayerView
from accounts.models import Token
from accounts.players import delete_player, sign_up, update_profile
from accounts.resets import ask_for_codes, reset_password
from api.pages import Pages
from api.parsing import validated
from api.problems import Problem
from api.throttles import address_of, throttle


def device_of(request: Request) -> str:
    return request.headers.get("User-Agent", "")


class Doorway(APIView):
    authentication_classes = []  # a stale token must not stand in the way of a new one


class Players(Doorway):
    @extend_schema(
        operation_id="sign_up",
        request=shapes.SignUpSerializer,
        responses={201: shapes.SessionSerializer},
        examples=[OpenApiExample("A guest", {"timezone": "Europe/Rome"}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Sign up: `{}` makes a guest, and a username with a password makes an account."""
        throttle("sign_up", address_of(request))
        session = sign_up(device_of(request), **validated(shapes.SignUpSerializer, request.data))
        return Response(shapes.SessionSerializer(session).data, status=201)


class ForgottenPassword(Doorway):
    @extend_schema(
        operation_id="ask_password_reset",
        request=shapes.ForgottenPasswordSerializer,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        """Email a reset code, in the `Accept-Language`. An unknown address gets the same answer."""
        throttle("log_in", address_of(request))
        email = validated(shapes.ForgottenPasswordSerializer, request.data)["email"]
        ask_for_codes(email, get_language_from_request(request))
        return Response(status=204)


class NewPassword(Doorway):
    @extend_schema(
        operation_id="reset_password",
        request=shapes.NewPasswordSerializer,
        responses={201: shapes.SessionSerializer},
    )
    def post(self, request: Request) -> Response:
        """Set a password with an emailed code. It logs in here, and out everywhere else."""
        throttle("log_in", address_of(request))
        sent = validated(shapes.NewPasswordSerializer, request.data)
        session = reset_password(sent["code"], sent["password"], device_of(request))
        return Response(shapes.SessionSerializer(session).data, status=201)


class CurrentToken(PlayerView):
    @extend_schema(operation_id="log_out", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Log out: revoke the token that this request carries."""
        self.token.delete()
        return Response(status=204)


@extend_schema_view(get=extend_schema(operation_id="list_tokens"))
class MyTokens(PlayerView, ListAPIView[Any]):
    """Where the caller is logged in, newest first."""

    serializer_class = shapes.TokenSerializer
    pagination_class = Pages

    def get_queryset(self) -> QuerySet[Token]:
        return self.player.tokens.annotate(current=Q(pk=self.token.pk))


class MyToken(PlayerView):
    @extend_schema(operation_id="revoke_token", responses={204: None})
    def delete(self, request: Request, token_id: str) -> Response:
        """Log one device out."""
        if not self.player.tokens.filter(pk=token_id).delete()[0]:
            raise Problem(404, "not_found", "You have no token with this id.")
        return Response(status=204)


class Me(PlayerView):
    @extend_schema(operation_id="get_me", responses=shapes.PlayerSerializer)
    def get(self, request: Request) -> Response:
        """The caller's profile."""
        return Response(shapes.PlayerSerializer(self.player).data)

    @extend_schema(
        operation_id="update_me",
        request=shapes.ProfileSerializer,
        responses=shapes.PlayerSerializer,
    )
    def patch(self, request: Request) -> Response:
        """Change the profile. A guest who sets a username and a password becomes an account."""
        throttle("profile", self.player.id)
        player = update_profile(self.token, **validated(shapes.ProfileSerializer, request.data))
        return Response(shapes.PlayerSerializer(player).data)

    @extend_schema(operation_id="delete_me", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Delete the player, with all that is theirs. This cannot be undone."""
        if self.player.is_staff:  # the admin's log of their changes would go with them
            raise Problem(403, "staff_account", "An admin must take away your staff rights first.")
        delete_player(self.player)
        return Response(status=204)
