"""The rows of the day's board and of the streak board: copies, each worked out from results.

Recount under the player's lock, or two wins at once would each write totals that lack the other.
"""

from contextlib import suppress
from datetime import date, datetime, timedelta

from django.db.models import Exists, Max, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce

from accounts.locking import PlayerGone, locked
from accounts.models import Player
from common.prepared import Blank, Prepared, store
from deals.calendar import DAY, open_dates, opens_at
from results.models import (
    MOVES_OVER_PAR,
    RANKED,
    UNTIMED,
    DayTotal,
    OldBoards,
    Result,
    StreakEntry,
    StreakRecount,
)
from results.record import Record

SOONEST_DEADLINE = timedelta(hours=36)  # after a date opens, in whichever zone

_WINS_OF_DAY = Prepared(
    Result.objects.filter(RANKED, player=Blank("player"), deal__daily__date=Blank("day"))
    .filter(created_at__gte=Blank("opened"))  # only so that no plan goes through years of wins
    .annotate(
        over_par=MOVES_OVER_PAR,
        is_old=Exists(OldBoards.objects.filter(last_date__gte=Blank("day"))),
    )
    .values_list("assisted", "move_count", "over_par", "seconds", "is_old")
)


def ranked_by_move_count_until() -> date:
    """The board of a day or a week that ends by then keeps its old order."""
    last: date | None = OldBoards.objects.aggregate(last=Max("last_date"))["last"]
    return last or date.min


def recount_day(player: Player, day: date) -> None:
    if not (wins := _WINS_OF_DAY.all(player=player, day=day, opened=opens_at(day))):
        DayTotal.objects.filter(player=player, date=day).delete()
        return
    helped, move_counts, over_pars, times, are_old = zip(*wins, strict=True)
    total = DayTotal(
        player=player,
        date=day,
        wins=len(wins),
        assisted=sum(helped),
        move_count=sum(move_counts),
        over_par=sum(over_pars),
        seconds=None if None in times else min(sum(times), UNTIMED - 1),
        by_move_count=any(are_old),
    )
    store(total, "player", "date")


def follow_pars(day: date) -> None:
    """Measure everyone's wins of a date against its pars as they now are, in one statement.

    It holds no player's lock, so it can miss a win that is being stored. The next run mends that.
    """
    wins = Result.objects.filter(RANKED, player=OuterRef("player"), deal__daily__date=day)
    total = Subquery(wins.values("player").annotate(total=Sum(MOVES_OVER_PAR)).values("total"))
    over_par = Coalesce(total, "over_par")
    DayTotal.objects.filter(date=day).exclude(over_par=over_par).update(over_par=over_par)


def streak_figures(record: Record) -> dict[str, object]:
    """The copy goes stale at the next deadline that could break the streak."""
    unwon = [deadline for day, deadline in record.deadlines.items() if day not in record.wins]
    stale_at = min([*unwon, opens_at(open_dates(record.now)[-1] + DAY) + SOONEST_DEADLINE])
    current, best = record.streak.current, record.streak.best
    return {"current": current, "best": best, "stale_at": stale_at if current else None}


def recount_streak(record: Record) -> None:
    store(StreakEntry(player=record.player, **streak_figures(record)), "player")
    record.wins.keep_checkpoint()


def recount_stale_streaks(now: datetime, most: int) -> int:
    """The longest first, since they are the ones on show. None while a pardon is being counted."""
    is_held = Exists(StreakRecount.objects.filter(is_shown=False))
    stale = StreakEntry.objects.filter(~is_held, stale_at__lte=now).select_related("player")
    entries = list(stale.order_by("standing")[:most])
    for entry in entries:
        with suppress(PlayerGone), locked(entry.player) as player:
            recount_streak(Record(player, now))
    return len(entries)
