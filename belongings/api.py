from django.db import transaction
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import PlayerView
from accounts.api import Doorway, device_of
from accounts.authentication import bearer_secret
from accounts.models import LONGEST_EMAIL
from accounts.names import username_key
from accounts.players import find_account, log_in
from accounts.serializers import LogInSerializer, SessionSerializer
from accounts.tokens import find_token
from api.parsing import validated
from api.throttles import throttle, trying_a_password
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
        name = str(dict(request.data).get("username")).strip()[:LONGEST_EMAIL]
        with trying_a_password(request, username_key(name)):
            account = find_account(**validated(LogInSerializer, request.data))
        token, clubs_left = find_token(bearer_secret(request)), []
        with transaction.atomic():
            if token and token.player.is_guest:
                clubs_left = merge_guest(token.player, account, timezone.now())
            session = log_in(account, device_of(request))
        facts = session._asdict() | {"clubs_left": clubs_left}
        return Response(SessionSerializer(facts).data, status=201)


class MyExport(PlayerView):
    @extend_schema(operation_id="export_me", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> Response:
        """All that is stored about the caller, as one JSON file."""
        throttle("export", self.player.id)
        download = {"Content-Disposition": 'attachment; filename="pazienza.json"'}
        return Response(everything_of(self.player, timezone.now()), headers=download)
