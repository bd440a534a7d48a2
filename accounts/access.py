"""The base of every route that needs a token."""

from typing import cast

from rest_framework.permissions import IsAuthenticated
from rest_framework.views import APIView

from accounts.models import Player


class PlayerView(APIView):
    permission_classes = [IsAuthenticated]

    @property
    def player(self) -> Player:
        return cast(Player, self.request.user)
