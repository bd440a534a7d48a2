"""Whether the service is well. A check that is not says what to do."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, Q
from django.utils.timesince import timesince

from accounts.models import ResetMail
from deals.calendar import today
from deals.schedule import days_ready, missing_dailies
from operations.models import Heartbeat, TaskFailures
from operations.overview.tallies import OVERDUE

FEWEST_DAYS_READY = 3
RECENT = timedelta(days=1)


class Check(NamedTuple):
    name: str
    figure: str
    is_well: bool
    notes: list[str]


def days_ahead(now: datetime) -> Check:
    ready, trouble = days_ready(now), []
    if missing := missing_dailies([today(UTC, now)]):
        trouble.append(f"Today has no deal yet of {', '.join(game.name for _, game in missing)}.")
    if ready < min(FEWEST_DAYS_READY, settings.DAYS_AHEAD):
        trouble.append("The background work deals the coming dates, and it is behind.")
    return Check("Days ready", f"{ready} of {settings.DAYS_AHEAD}", not trouble, trouble)


def background_work(now: datetime) -> Check:
    beat = Heartbeat.objects.first()
    if beat and now - beat.at < OVERDUE:
        return Check("Background work", "Running", True, [])
    since = f"It last ran {_ago(beat.at, now)}." if beat else "It has not run yet."
    advice = "Serve without --no-background, or check Redis, the worker and beat."
    return Check("Background work", "Silent", False, [since, advice])


def failed_tasks(now: datetime) -> Check:
    failures = TaskFailures.objects.order_by("task")
    recent = [one for one in failures if one.last_at and now - one.last_at < RECENT]
    notes = [
        f"{one.task.rpartition('.')[2]}: {one.count} in all"
        + (f", the last {_ago(one.last_at, now)} ({one.last_fault})." if one.last_at else ".")
        for one in failures
    ]
    if recent:
        notes.append("The log has the details.")
    figure = f"{len(recent) or 'None'} in the last day"
    return Check("Failed tasks", figure, not recent, notes)


def mail(now: datetime) -> Check:
    counts = ResetMail.objects.aggregate(
        given_up=Count("pk", filter=Q(due_at=None)),
        failing=Count("pk", filter=Q(due_at__isnull=False) & ~Q(fault="")),
        late=Count("pk", filter=Q(due_at__lt=now - OVERDUE, fault="")),
    )
    wording = {"given_up": "given up on", "failing": "to be tried again", "late": "overdue"}
    notes = [f"{count} {wording[state]}." for state, count in counts.items() if count]
    if not settings.EMAIL_HOST:
        notes.append("EMAIL_URL is not set, so reset codes are only printed.")
    stuck = sum(counts.values())
    return Check("Mail", f"{stuck or 'None'} stuck", not stuck, notes)


def _ago(then: datetime, now: datetime) -> str:
    return f"{timesince(then, now, depth=1)} ago"
