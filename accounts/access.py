"""The base of every route that needs a token."""

from typing import cast

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Player, Token
from api.problems import Problem


def caller_of(request: Request) -> Player | None:
    """On a route that needs no token."""
    return request.user if isinstance(request.user, Player) else None


class PlayerView(APIView):
    permission_classes = [IsAuthenticated]

    @property
    def player(self) -> Player:
        return cast(Player, self.request.user)

    @property
    def token(self) -> Token:
        return cast(Token, self.request.auth)

    def handle_exception(self, exc: Exception) -> Response:
        # The player can be deleted from another device while this request is being served.
        vanished = isinstance(exc, IntegrityError | ObjectDoesNotExist)
        if vanished and not Player.objects.filter(pk=self.player.pk).exists():
            exc = Problem(401, "invalid_token", "This token's player has been deleted.")
        return super().handle_exception(exc)
