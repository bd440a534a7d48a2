from contextlib import suppress
from typing import Any

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.fields import empty
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.access import PlayerView
from accounts.models import Token
from api.fields import Schema
from api.parsing import shown, validated
from api.throttles import throttle
from results.models import LONGEST_ENDPOINT, LONGEST_KEY, Reminder
from results.reminders import subscribing
from results.reminders.keys import can_encrypt_for, public_key


@extend_schema_field({"type": "string", "pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"})
class HourField(serializers.TimeField):
    format = "%H:%M"
    input_formats = [format]


class HourSerializer(Schema):
    time = HourField(help_text="Such as 20:30, in the player's zone.")


class ReminderSerializer(Schema):
    time = HourField(allow_null=True, help_text="In the player's zone. Null if none is set.")
    subscribed = serializers.BooleanField(help_text="Whether this token's device gets it.")
    devices = serializers.IntegerField(help_text="How many get it.")
    public_key = serializers.CharField(
        allow_null=True, help_text="The `applicationServerKey`. Null if this service sends none."
    )


class BrowserKeysSerializer(Schema):
    p256dh = serializers.CharField(max_length=LONGEST_KEY)
    auth = serializers.CharField(max_length=LONGEST_KEY)

    def run_validation(self, data: Any = empty) -> Any:
        """One sentence for whatever is wrong, since a problem's `errors` do not nest."""
        with suppress(serializers.ValidationError):
            if can_encrypt_for(**(keys := super().run_validation(data))):
                return keys
        raise serializers.ValidationError(_("Send p256dh and auth, as the browser gives them."))


class SubscriptionSerializer(Schema):
    endpoint = serializers.CharField(max_length=LONGEST_ENDPOINT)
    keys = BrowserKeysSerializer(help_text="In base64url.")
    language = serializers.CharField(
        max_length=35, default="en", help_text="Of the message. English, if the service lacks it."
    )

    def validate_language(self, tag: str) -> str:
        language = tag.partition("-")[0].lower()
        return language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


class MyReminder(PlayerView):
    @extend_schema(operation_id="get_reminder", responses=ReminderSerializer)
    def get(self, request: Request) -> Response:
        """The caller's hour, and the key with which a browser subscribes."""
        return _reminder_of(self.token)

    @extend_schema(
        operation_id="set_reminder", request=HourSerializer, responses=ReminderSerializer
    )
    def put(self, request: Request) -> Response:
        """Choose the hour, for all of the caller's devices."""
        throttle("reminder", self.player.id)
        hour = validated(HourSerializer, request.data)["time"]
        subscribing.set_reminder(self.player, hour, timezone.now())
        return _reminder_of(self.token)

    @extend_schema(operation_id="remove_reminder", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Forget the hour, and the subscription of every device."""
        subscribing.remove_reminder(self.player)
        return Response(status=204)


class MySubscription(PlayerView):
    @extend_schema(
        operation_id="subscribe", request=SubscriptionSerializer, responses=ReminderSerializer
    )
    def put(self, request: Request) -> Response:
        """Send the reminder to this browser, for as long as this token lasts."""
        throttle("reminder", self.player.id)
        sent = validated(SubscriptionSerializer, request.data)
        keys = sent.pop("keys")
        subscribing.subscribe(self.token, **sent, **keys)
        return _reminder_of(self.token)

    @extend_schema(operation_id="unsubscribe", responses={204: None})
    def delete(self, request: Request) -> Response:
        """Stop sending it to this token's device."""
        subscribing.unsubscribe(self.token)
        return Response(status=204)


def _reminder_of(token: Token) -> Response:
    tokens = list(subscribing.subscriptions_of(token.player).values_list("token", flat=True))
    facts = {
        "time": Reminder.objects.filter(player=token.player).values_list("time", flat=True).first(),
        "subscribed": token.pk in tokens,
        "devices": len(tokens),
        "public_key": public_key() if settings.PUSH_HOSTS else None,
    }
    return Response(shown(ReminderSerializer, facts))
