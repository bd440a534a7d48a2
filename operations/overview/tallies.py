"""Keeps the recent days counted, so that the page reads a row a day however many have played."""

import time
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from django.db import OperationalError

from common.prepared import store
from deals.calendar import DAY, closes_at, dates_from, today
from operations.models import Tally
from operations.overview.counting import count_day

DAYS_SHOWN = 28
FEW_PLAYERS = 1000  # in the open days together, for whom a count is quick
OVERDUE = timedelta(minutes=15)  # the task has missed its turns
PAGE_SECONDS = 1.0

Tallies = dict[date, Tally | None]


def is_final(tally: Tally) -> bool:
    """Its dailies had closed, and the next day had ended."""
    return tally.counted_at >= closes_at(tally.date)


def recount(now: datetime, seconds: float) -> None:
    _count_afresh(_stored(now), now, seconds, older_than=timedelta())


def recent_tallies(now: datetime) -> Tallies:
    """From the oldest day to today. A crowd is left to the task, for as long as that runs."""
    tallies = _stored(now)
    crowd = sum(tally.players for tally in tallies.values() if tally and not is_final(tally))
    _count_afresh(tallies, now, PAGE_SECONDS, timedelta() if crowd < FEW_PLAYERS else OVERDUE)
    return tallies


def _stored(now: datetime) -> Tallies:
    last = today(UTC, now)
    days = dates_from(last - (DAYS_SHOWN - 1) * DAY, last)
    stored = Tally.objects.in_bulk(days)
    return {day: stored.get(day) for day in days}


def _count_afresh(tallies: Tallies, now: datetime, seconds: float, older_than: timedelta) -> None:
    """Uncounted days first, from today backwards, and then the oldest counts. None starves."""
    until = time.monotonic() + seconds
    due = {
        day: now - tally.counted_at if tally else timedelta.max
        for day, tally in reversed(tallies.items())
        if not tally or (not is_final(tally) and now - tally.counted_at >= older_than)
    }
    for day in sorted(due, key=due.__getitem__, reverse=True):
        tallies[day] = tally = count_day(day, now)
        with suppress(OperationalError):  # on a full disk, the page is needed most
            store(tally, "date")
        if time.monotonic() >= until:
            break
