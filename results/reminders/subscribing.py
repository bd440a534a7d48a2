"""A player has one hour, and each of their devices may subscribe to it."""

from datetime import datetime, time

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.locking import locked
from accounts.models import Player, Token
from common.refusals import Refusal
from results.models import Reminder, Subscription
from results.reminders.hosts import listed_origin
from results.reminders.schedule import next_moment

MOST_DEVICES = 10


def subscriptions_of(player: Player) -> QuerySet[Subscription]:
    return Subscription.objects.filter(token__player=player)


def set_reminder(player: Player, hour: time, now: datetime) -> None:
    """An hour that has passed today first comes tomorrow."""
    with locked(player) as player:
        if not Reminder.objects.filter(player=player, time=hour).update(set_at=now):
            due = {"due_at": next_moment(hour, player.zone, now), "timezone": player.timezone}
            Reminder.objects.update_or_create({"time": hour, "set_at": now, **due}, player=player)


def remove_reminder(player: Player) -> None:
    with locked(player):
        subscriptions_of(player).delete()
        Reminder.objects.filter(player=player).delete()


def subscribe(token: Token, endpoint: str, p256dh: str, auth: str, language: str) -> None:
    """It takes the place of this token's subscription, and of whoever had this browser before."""
    if not listed_origin(endpoint, settings.PUSH_HOSTS):
        detail = _("This service sends only to the push services that its operator has listed.")
        raise Refusal("unknown_push_service", detail)
    with locked(token.player) as player:
        if not Reminder.objects.filter(player=player).exists():
            raise Refusal("no_reminder", _("Choose the hour first, with PUT me/reminder."))
        Subscription.objects.filter(endpoint=endpoint).exclude(token=token).delete()
        if subscriptions_of(player).exclude(token=token).count() >= MOST_DEVICES:
            detail = _("Up to {most} devices get a reminder. Turn it off on another first.")
            raise Refusal("too_many_devices", detail.format(most=MOST_DEVICES))
        browser = {"endpoint": endpoint, "p256dh": p256dh, "auth": auth, "language": language}
        Subscription.objects.update_or_create(browser, token=token)


def unsubscribe(token: Token) -> None:
    Subscription.objects.filter(token=token).delete()
