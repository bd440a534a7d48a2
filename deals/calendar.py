"""When a date opens, closes and falls due. Pure functions of dates and zones."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

DAY = timedelta(days=1)
FIRST_ZONE = timezone(timedelta(hours=14))  # where a date begins first


def today(zone: tzinfo, now: datetime) -> date:
    return now.astimezone(zone).date()


def next_midnight(zone: tzinfo, now: datetime) -> datetime:
    midnight = datetime.combine(today(zone, now) + DAY, time(), zone)
    return midnight.astimezone(UTC).astimezone(zone)  # some zones skip from 00:00 to 01:00


def opens_at(day: date) -> datetime:
    """When the date begins anywhere on Earth. Until then its deals are secret."""
    return datetime.combine(day, time(), FIRST_ZONE).astimezone(UTC)


def closes_at(day: date) -> datetime:
    """When the last deadline on Earth has passed. Results are then final, and solutions public."""
    return datetime.combine(day + 2 * DAY, time(), UTC)


def deadline_in(zone: tzinfo, day: date) -> datetime:
    """A win counts for the streak if it arrives before noon on the next day."""
    return datetime.combine(day + DAY, time(12), zone)


def has_opened(day: date, now: datetime) -> bool:
    return day <= today(FIRST_ZONE, now)


def open_dates(now: datetime) -> list[date]:
    """The two or three dates that have opened and not closed."""
    return dates_from(today(UTC, now) - DAY, today(FIRST_ZONE, now))


def today_first(days: Iterable[date], now: datetime) -> list[date]:
    """In the order of need: today in UTC, the other open dates, then the coming ones."""
    current = today(UTC, now)
    return sorted(days, key=lambda day: (not has_opened(day, now), day < current, day))


def dates_from(first: date, last: date) -> list[date]:
    return [first + offset * DAY for offset in range((last - first).days + 1)]
