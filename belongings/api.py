from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import PlayerView
from accounts.api import Doorway, new_session
from accounts.authentication import bearer_secret
from accounts.players import log_in
from accounts.serializers import LogInSerializer, SessionSerializer
from accounts.tokens import find_token
from api.parsing import validated
from api.throttles import address_of, throttle
from belongings.export import everything_of
from belongings.merging import merge_guest


class Tokens(Doorway):
    @extend_schema(
        operation_id="log_in",
        request=LogInSerializer,
        responses={201: SessionSerializer},
        auth=[{"token": []}, {}],  # type: ignore[list-item]
    )
    def post(self, request: Request) -> Response:
        """Log in, and get a new token. A guest whose token comes along joins the account."""
        throttle("log_in", address_of(request))
        account = log_in(**validated(LogInSerializer, request.data))
        if (token := find_token(bearer_secret(request))) and token.player.is_guest:
            merge_guest(token.player, account, timezone.now())
        return new_session(request, account)


class MyExport(PlayerView):
    @extend_schema(operation_id="export_me", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """All that is stored about the caller, as one JSON file."""
        throttle("export", self.player.id)
        download = {"Content-Disposition": 'attachment; filename="pazienza.json"'}
        return Response(everything_of(self.player, timezone.now()), headers=download)
