"""The dates whose deals a player is offered."""

from datetime import date, datetime, tzinfo
from typing import NamedTuple

from deals.calendar import DAY, open_dates, today
from deals.models import Daily


class Span(NamedTuple):
    first_date: date
    last_date: date


def archived_spans(zone: tzinfo, now: datetime) -> list[Span]:
    """The runs of dates that have begun in the zone, and have deals or get them on request."""
    last = today(zone, now)
    dealt = Daily.objects.filter(date__lte=last).values_list("date", flat=True).distinct()
    spans: list[Span] = []
    for day in sorted({*dealt, *(day for day in open_dates(now) if day <= last)}):
        follows = spans and spans[-1].last_date + DAY == day
        spans.append(Span(spans.pop().first_date if follows else day, day))
    return spans
