from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import Doorway, PlayerList, PlayerView
from accounts.api.idempotency import idempotent
from accounts.api.serializers import LogInSerializer, SessionSerializer, TokenSerializer
from accounts.merging import log_in_bringing
from accounts.models import LONGEST_EMAIL, Token
from accounts.names import username_key
from accounts.players import find_account
from api.parsing import validated
from api.throttles import guessing
from common.refusals import Refusal


class Tokens(Doorway):
    @extend_schema(
        operation_id="log_in",
        request=LogInSerializer,
        responses={201: SessionSerializer},
        auth=[{"token": []}, {}],  # type: ignore[list-item]
    )
    @idempotent(gives_token=True)
    def post(self, request: Request) -> Response:
        """Log in, and get a new token. A guest whose token comes along joins the account."""
        name = str(dict(request.data).get("username")).strip()[:LONGEST_EMAIL]
        with guessing(request, username_key(name)):
            account = find_account(**validated(LogInSerializer, request.data))
        arrival = log_in_bringing(self.guest, account, self.device, timezone.now())
        return Response(SessionSerializer(arrival).data, status=201)


class CurrentToken(PlayerView):
    @extend_schema(operation_id="log_out", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Log out: revoke the token that this request carries."""
        self.token.delete()
        return Response(status=204)


@extend_schema_view(get=extend_schema(operation_id="list_tokens"))
class MyTokens(PlayerList):
    """Where the caller is logged in, newest first."""

    serializer_class = TokenSerializer

    def get_queryset(self) -> QuerySet[Token]:
        return self.player.tokens.annotate(current=Q(pk=self.token.pk))


class MyToken(PlayerView):
    @extend_schema(operation_id="revoke_token", responses={204: None})
    def delete(self, request: Request, token_id: str) -> Response:
        """Log one device out."""
        if not self.player.tokens.filter(pk=token_id).delete()[0]:
            raise Refusal("not_found", _("You have no token with this id."))
        return Response(status=204)
