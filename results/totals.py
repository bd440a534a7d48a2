"""The rows of the day's board and of the streak board: copies, each worked out from results.

Recount under the player's lock, or two wins at once would each write totals that lack the other.
"""

from contextlib import suppress
from datetime import date, datetime, timedelta

from django.db.models import Model

from accounts.locking import PlayerGone, locked
from accounts.models import Player
from deals.calendar import DAY, open_dates, opens_at
from results.models import RANKED, UNTIMED, DayTotal, Result, StreakEntry
from results.record import Record

SOONEST_DEADLINE = timedelta(hours=36)  # after a date opens, in whichever zone


def recount_day(player: Player, day: date) -> None:
    results = Result.objects.filter(RANKED, player=player, deal__daily__date=day)
    if not (wins := list(results.only("assisted", "move_count", "seconds"))):
        DayTotal.objects.filter(player=player, date=day).delete()
        return
    times = [win.seconds for win in wins if win.seconds is not None]
    _store(
        DayTotal,
        {"player": player, "date": day},
        wins=len(wins),
        assisted=sum(win.assisted for win in wins),
        move_count=sum(win.move_count for win in wins),
        seconds=min(sum(times), UNTIMED - 1) if len(times) == len(wins) else None,
    )


def recount_streak(record: Record) -> None:
    """The copy goes stale at the next deadline that could break the streak."""
    unwon = [deadline for day, deadline in record.deadlines.items() if day not in record.won]
    stale_at = min([*unwon, opens_at(open_dates(record.now)[-1] + DAY) + SOONEST_DEADLINE])
    current, best = record.streak.current, record.streak.best
    figures = {"current": current, "best": best, "stale_at": stale_at if current else None}
    _store(StreakEntry, {"player": record.player}, **figures)


def recount_stale_streaks(now: datetime, most: int) -> int:
    """The longest first, since they are the ones on show."""
    stale = StreakEntry.objects.filter(stale_at__lte=now).select_related("player")
    entries = list(stale.order_by("standing")[:most])
    for entry in entries:
        with suppress(PlayerGone), locked(entry.player) as player:
            recount_streak(Record(player, now))
    return len(entries)


def _store(model: type[Model], key: dict[str, object], **figures: object) -> None:
    model._default_manager.bulk_create(
        [model(**key, **figures)],
        update_conflicts=True,
        unique_fields=list(key),
        update_fields=list(figures),
    )
