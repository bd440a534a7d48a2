"""The rows of the day's board and of the streak board: copies, each worked out from results.

Recount under the player's lock, or two wins at once would each write totals that lack the other.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from django.db.models import Model

from accounts.locking import PlayerGone, locked
from accounts.models import Player
from deals.calendar import DAY, open_dates, opens_at
from results.models import UNTIMED, DayTotal, Result, StreakEntry
from results.record import Record
from results.streaks import Streak

SOONEST_DEADLINE = timedelta(hours=36)  # after a date opens, in whichever zone


def results_of_day(player: Player, day: date) -> list[Result]:
    return list(Result.objects.filter(player=player, deal__daily__date=day))


def recount_day(player: Player, day: date, results: Iterable[Result] | None = None) -> None:
    """`results` are the player's of that date, if the caller has them at hand."""
    results = results_of_day(player, day) if results is None else results
    if not (wins := [result for result in results if result.ranked and not result.hidden]):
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


def recount_streak(player: Player, now: datetime) -> Streak:
    record = Record(player, now)
    streak = record.streak()
    unwon = [deadline for day, deadline in record.deadlines.items() if day not in record.won]
    stale_at = min([*unwon, opens_at(open_dates(now)[-1] + DAY) + SOONEST_DEADLINE])
    figures = {"current": streak.current, "best": streak.best}
    _store(
        StreakEntry, {"player": player}, stale_at=stale_at if streak.current else None, **figures
    )
    return streak


def recount_stale_streaks(now: datetime, most: int) -> int:
    """The longest first, since they are the ones on show."""
    stale = StreakEntry.objects.filter(stale_at__lte=now).select_related("player")
    entries = list(stale.order_by("standing")[:most])
    for entry in entries:
        with suppress(PlayerGone), locked(entry.player) as player:
            recount_streak(player, now)
    return len(entries)


def _store(model: type[Model], key: dict[str, object], **figures: object) -> None:
    model._default_manager.bulk_create(
        [model(**key, **figures)],
        update_conflicts=True,
        unique_fields=list(key),
        update_fields=list(figures),
    )
