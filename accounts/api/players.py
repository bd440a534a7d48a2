from contextlib import suppress

from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import serializers as shapes
from accounts.api.access import Doorway, PlayerView
from accounts.api.idempotency import idempotent
from accounts.export import everything_of
from accounts.players import delete_player, delete_with_password, sign_up, update_profile
from accounts.resets import ask_for_codes, reset_password
from api.languages import chosen_language
from api.parsing import validated
from api.throttles import address_of, throttle
from common.refusals import Refusal


class Players(Doorway):
    @extend_schema(
        operation_id="sign_up",
        request=shapes.SignUpSerializer,
        responses={201: shapes.SessionSerializer},
        examples=[OpenApiExample("A guest", {"timezone": "Europe/Rome"}, request_only=True)],
    )
    @idempotent(gives_token=True)
    def post(self, request: Request) -> Response:
        """Sign up: `{}` makes a guest, and a username with a password makes an account."""
        throttle("sign_up", address_of(request))
        session = sign_up(self.device, **validated(shapes.SignUpSerializer, request.data))
        return Response(shapes.SessionSerializer(session).data, status=201)


class ForgottenPassword(Doorway):
    @extend_schema(
        operation_id="ask_password_reset",
        request=shapes.ForgottenPasswordSerializer,
        responses={204: None},
    )
    @idempotent(atomic=True)
    def post(self, request: Request) -> Response:
        """Email a reset code, in the `Accept-Language`. An unknown address gets the same answer."""
        throttle("log_in", address_of(request))
        email = validated(shapes.ForgottenPasswordSerializer, request.data)["email"]
        with suppress(Refusal):  # or the limit would tell that someone else has asked
            throttle("reset_mail", email.lower())
            ask_for_codes(email, chosen_language())
        return Response(status=204)


class NewPassword(Doorway):
    @extend_schema(
        operation_id="reset_password",
        request=shapes.NewPasswordSerializer,
        responses={201: shapes.SessionSerializer},
    )
    @idempotent(gives_token=True)
    def post(self, request: Request) -> Response:
        """Set a password with an emailed code. It logs in here, and out everywhere else."""
        throttle("log_in", address_of(request))
        sent = validated(shapes.NewPasswordSerializer, request.data)
        session = reset_password(sent["code"], sent["password"], self.device)
        return Response(shapes.SessionSerializer(session).data, status=201)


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
        delete_player(self.player)
        return Response(status=204)


class MyDeletion(PlayerView):
    @extend_schema(
        operation_id="delete_me_with_password",
        request=shapes.DeletionSerializer,
        responses={204: None},
    )
    def post(self, request: Request) -> Response:
        """Delete the player as `DELETE me` does, but an account only with its password."""
        throttle("profile", self.player.id)
        delete_with_password(self.player, **validated(shapes.DeletionSerializer, request.data))
        return Response(status=204)


class MyExport(PlayerView):
    @extend_schema(operation_id="export_me", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """All that is stored about the caller, as one JSON file."""
        throttle("export", self.player.id)
        download = {"Content-Disposition": 'attachment; filename="pazienza.json"'}
        return Response(everything_of(self.player, timezone.now()), headers=download)
