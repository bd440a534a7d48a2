"""The bases of the routes that need a token, and of those that give one."""

from typing import Any, cast

from rest_framework.generics import ListAPIView
from rest_framework.pagination import BasePagination
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import bearer_secret
from accounts.models import Player, Token
from accounts.tokens import find_token
from api.pages import Pages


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


class PlayerList(PlayerView, ListAPIView[Any]):
    pagination_class: type[BasePagination] = Pages


class Doorway(APIView):
    authentication_classes = []  # a stale token must not stand in the way of a new one

    @property
    def device(self) -> str:
        return self.request.headers.get("User-Agent", "")

    @property
    def guest(self) -> Player | None:
        """The one whose token came along, and who is to join whoever logs in."""
        token = find_token(bearer_secret(self.request))
        return token.player if token and token.player.is_guest else None
