"""The rows of the day's board and of the streak board: copies, each worked out from results.

Recount under the player's lock, or two wins at once would each write totals that lack the other.
"""

from contextlib import suppress
from datetime import date, datetime, timedelta

from accounts.locking import PlayerGone, locked
from accounts.models import Player
from common.prepared import Blank, Prepared, store
from deals.calendar import DAY, open_dates, opens_at
from results.models import RANKED, UNTIMED, DayTotal, Result, StreakEntry
from results.record import Record

SOONEST_DEADLINE = timedelta(hours=36)  # after a date opens, in whichever zone

_WINS_OF_DAY = Prepared(
    Result.objects.filter(RANKED, player=Blank("player"), deal__daily__date=Blank("day"))
    .filter(created_at__gte=Blank("opened"))  # only so that no plan goes through years of wins
    .values_list("assisted", "move_count", "seconds")
)


def recount_day(player: Player, day: date) -> None:
    if not (wins := _WINS_OF_DAY.all(player=player, day=day, opened=opens_at(day))):
        DayTotal.objects.filter(player=player, date=day).delete()
        return
    helped, move_counts, times = zip(*wins, strict=True)
    total = DayTotal(
        player=player,
        date=day,
        wins=len(wins),
        assisted=sum(helped),
        move_count=sum(move_counts),
        seconds=None if None in times else min(sum(times), UNTIMED - 1),
    )
    store(total, "player", "date")


def recount_streak(record: Record) -> None:
    """The copy goes stale at the next deadline that could break the streak."""
    unwon = [deadline for day, deadline in record.deadlines.items() if day not in record.wins]
    stale_at = min([*unwon, opens_at(open_dates(record.now)[-1] + DAY) + SOONEST_DEADLINE])
    current, best = record.streak.current, record.streak.best
    figures = {"current": current, "best": best, "stale_at": stale_at if current else None}
    store(StreakEntry(player=record.player, **figures), "player")
    record.wins.keep_checkpoint()


def recount_stale_streaks(now: datetime, most: int) -> int:
    """The longest first, since they are the ones on show."""
    stale = StreakEntry.objects.filter(stale_at__lte=now).select_related("player")
    entries = list(stale.order_by("standing")[:most])
    for entry in entries:
        with suppress(PlayerGone), locked(entry.player) as player:
            recount_streak(Record(player, now))
    return len(entries)
