from typing import Any

import segno
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import Doorway, PlayerView
from accounts.api.idempotency import idempotent
from accounts.api.serializers import SessionSerializer
from accounts.device_links import find_link, issue_link, spending_link
from accounts.merging import log_in_bringing
from api.addresses import site_address
from api.fields import Schema
from api.parsing import shown, validated
from api.throttles import guessing, throttle


class DeviceLinkSerializer(Schema):
    code = serializers.CharField(help_text="It works once. Whoever has it can play as the caller.")
    url = serializers.URLField(help_text="The site's page that uses the code.")
    qr = serializers.ListField(
        child=serializers.CharField(), help_text="The URL as a QR code: rows, with 1 for dark."
    )
    expires_at = serializers.DateTimeField()


class LinkCodeSerializer(Schema):
    code = serializers.CharField(max_length=64, help_text="Case, spaces and dashes do not matter.")


class LinkOwnerSerializer(Schema):
    player_id = serializers.CharField(source="token.player.id")
    name = serializers.CharField(source="token.player.name")
    expires_at = serializers.DateTimeField()


class DeviceLinks(PlayerView):
    @extend_schema(
        operation_id="create_device_link", request=None, responses={201: DeviceLinkSerializer}
    )
    @idempotent(atomic=True)
    def post(self, request: Request) -> Response:
        """A code, good for five minutes, with which another device logs in as the caller."""
        throttle("profile", self.player.id)
        code, expires_at = issue_link(self.token, timezone.now())
        # After the #, it reaches no server's log and no chat's preview.
        url = f"{site_address(request)}/link#{code}"
        link = {"code": code, "url": url, "qr": _qr_rows(url), "expires_at": expires_at}
        return Response(shown(DeviceLinkSerializer, link), status=201)


class LinkOwner(Doorway):
    @extend_schema(
        operation_id="check_device_link", request=LinkCodeSerializer, responses=LinkOwnerSerializer
    )
    def post(self, request: Request) -> Response:
        """Whose code this is. Show that first, since a guest who uses it joins that player."""
        with guessing(request):
            link = find_link(validated(LinkCodeSerializer, request.data)["code"], timezone.now())
        return Response(shown(LinkOwnerSerializer, link))


class LinkUse(Doorway):
    @extend_schema(
        operation_id="use_device_link",
        request=LinkCodeSerializer,
        responses={201: SessionSerializer},
        auth=[{"token": []}, {}],  # type: ignore[list-item]
    )
    @idempotent(gives_token=True, atomic=True)
    def post(self, request: Request) -> Response:
        """Log in with a code. A guest whose token comes along joins the code's player."""
        with guessing(request):
            code = validated(LinkCodeSerializer, request.data)["code"]
            with spending_link(code, self.guest, now := timezone.now()) as player:
                arrival = log_in_bringing(self.guest, player, self.device, now)
        return Response(SessionSerializer(arrival).data, status=201)


def _qr_rows(text: str) -> list[str]:
    matrix: Any = segno.make_qr(text).matrix
    return ["".join(map(str, row)) for row in matrix]
