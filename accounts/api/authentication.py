"""Who is calling."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import Player, Token
from accounts.tokens import find_token
from common.refusals import Refusal


def bearer_secret(request: Request | HttpRequest) -> str:
    scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


class BearerToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        if not (secret := bearer_secret(request)):
            return None
        if token := find_token(secret):
            return token.player, token
        raise Refusal("invalid_token", _("This token is unknown or revoked. Log in again."))


class BearerTokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerToken
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
