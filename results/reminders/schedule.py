"""Who is to be reminded now. Each push is claimed before it is sent, so none goes twice."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from django.db.models import F, Q
from django.utils import translation
from django.utils.translation import gettext, ngettext

from accounts.models import Player
from deals.calendar import DAY, next_midnight, today
from results.models import Attempt, Reminder, Result, Subscription
from results.record import Record

MOST_LATE = timedelta(hours=3)  # after that it is no longer the hour that they chose
SILENCE = timedelta(days=7)
RETRY_AFTER = timedelta(minutes=5)
AT_A_TIME = 1000


class Push(NamedTuple):
    subscription: Subscription
    player: Player
    day: date
    streak: int
    expires_at: datetime

    @property
    def message(self) -> dict[str, str]:
        """What the service worker shows."""
        with translation.override(language := self.subscription.language):
            body = ngettext(
                "You have a streak of %(days)d day. One win today keeps it going.",
                "You have a streak of %(days)d days. One win today keeps it going.",
                self.streak,
            )
            title = gettext("Time for a game?")
        return {"title": title, "body": body % {"days": self.streak}, "lang": language}


def next_moment(hour: time, zone: tzinfo, now: datetime) -> datetime:
    day = today(zone, now)
    moment = _moment(day, hour, zone)
    return moment if moment > now else _moment(day + DAY, hour, zone)


def claim_due(now: datetime) -> Iterator[list[Push]]:
    """The pushes of one player after another. The caller may stop, and the rest stay due."""
    due = Reminder.objects.filter(Q(due_at__lte=now) | ~Q(timezone=F("player__timezone")))
    for reminder in due.select_related("player").order_by("due_at")[:AT_A_TIME]:
        yield _claim(reminder, now) if _move_on(reminder, now) else []


def try_again_later(push: Push, now: datetime) -> None:
    """Only for a push that has certainly not been taken."""
    claimed = Subscription.objects.filter(pk=push.subscription.pk, reminded_on=push.day)
    claimed.update(reminded_on=push.subscription.reminded_on)
    soon = now + RETRY_AFTER
    Reminder.objects.filter(player=push.player, due_at__gt=soon).update(due_at=soon)


def _moment(day: date, hour: time, zone: tzinfo) -> datetime:
    """An hour that the clocks skip comes an hour later, and one that they repeat comes once."""
    return datetime.combine(day, hour, zone).astimezone(UTC)


def _move_on(reminder: Reminder, now: datetime) -> bool:
    """False if another worker has, or if the player has just chosen another hour."""
    player = reminder.player
    unchanged = Reminder.objects.filter(
        pk=reminder.pk, time=reminder.time, timezone=reminder.timezone, due_at=reminder.due_at
    )
    due_at = next_moment(reminder.time, player.zone, now)
    return bool(unchanged.update(due_at=due_at, timezone=player.timezone))


def _claim(reminder: Reminder, now: datetime) -> list[Push]:
    player = reminder.player
    day = today(player.zone, now)
    is_time = timedelta() <= now - _moment(day, reminder.time, player.zone) <= MOST_LATE
    unreminded = Subscription.objects.exclude(reminded_on__gte=day)
    if not (is_time and player.is_active and (devices := unreminded.filter(token__player=player))):
        return []
    record = Record(player, now)
    if not _is_at_risk(record) or _is_silent(reminder, since=now - SILENCE):
        return []
    return [
        Push(device, player, day, record.streak.current, next_midnight(player.zone, now))
        for device in devices
        if unreminded.filter(pk=device.pk).update(reminded_on=day)
    ]


def _is_at_risk(record: Record) -> bool:
    """Also when a freeze would save it: they may rather keep that."""
    if record.today in record.wins or not record.streak.current:
        return False
    return not any(first <= record.today <= last for first, last in record.pardons)


def _is_silent(reminder: Reminder, since: datetime) -> bool:
    played = Q(started_at__gt=since) | Q(saved_at__gt=since)
    return not (
        reminder.set_at > since
        or Result.objects.filter(player=reminder.player, created_at__gt=since).exists()
        or Attempt.objects.filter(played, player=reminder.player).exists()
    )
