"""Which wins count towards each kind of achievement, and from what moment.

No later win, of the player's or of anyone else's, takes a deed away.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from datetime import date, datetime
from typing import NamedTuple

from games.catalog import GAMES
from games.difficulty import Difficulty
from results.achievements.catalog import Kind
from results.achievements.history import PastWin
from results.calendar import is_crowned
from results.streaks import PARDONED, UNWON, WON, excused, follow_streak


class Deed(NamedTuple):
    at: datetime
    result: str


def counted_wins(wins: list[PastWin]) -> dict[Kind, list[PastWin]]:
    """For each kind but the streak, the wins that each added one to it, in the order of deeds."""
    # Help is never forgotten, so a line that is unassisted now was so at the first win too.
    unaided = [win for win in wins if not win.assisted]
    in_par = [win for win in unaided if win.move_count <= (win.solvers_par or 0)]
    in_par.sort(key=lambda win: win.line_at)
    return {
        Kind.WINS: wins,
        Kind.CROWNS: _crowning(wins),
        Kind.PAR: in_par,
        Kind.UNDER_PAR: [win for win in in_par if win.move_count != win.solvers_par],
        Kind.HARD: [win for win in unaided if win.difficulty == Difficulty.HARD],
        Kind.FAMILIES: _first_of_each(wins, lambda win: GAMES[win.game].family),
        Kind.GAMES: _first_of_each(wins, lambda win: win.game),
        Kind.NUMBERED: [win for win in wins if win.number],
        Kind.ARCHIVE: [win for win in wins if win.daily and not win.credited_date],
    }


def deed_of(win: PastWin, kind: Kind) -> Deed:
    """Par is made by a line, which may have come long after the first win."""
    return Deed(win.line_at if kind in (Kind.PAR, Kind.UNDER_PAR) else win.won_at, win.result)


def games_missing(kind: Kind, counted: list[PastWin]) -> list[str] | None:
    """Where it matters which game is won: those that would add one."""
    if kind == Kind.FAMILIES:
        families = {GAMES[win.game].family for win in counted}
        return [slug for slug, game in GAMES.items() if game.family not in families]
    if kind == Kind.GAMES:
        return [slug for slug in GAMES if all(win.game != slug for win in counted)]
    return None


class StreakHistory:
    """When a streak first became certain.

    Dates can be won out of order, so this asks what streak the wins up to each moment made. A date
    that is still due is taken as missed: a streak that reaches across it may yet fall.
    """

    def __init__(self, wins: list[PastWin], pardons: Iterable[tuple[date, date]]) -> None:
        on_time = (win for win in wins if win.credited_date)
        self.wins = _first_of_each(on_time, lambda win: win.credited_date)
        dates = [win.credited_date for win in self.wins if win.credited_date]
        first = min(dates, default=date.min)
        self.places = [(day - first).days for day in dates]
        self.unwon = UNWON * (max(self.places, default=0) + 1)
        for since, until in pardons:
            start, stop = (since - first).days, (until - first).days + 1
            self.unwon = excused(self.unwon, start, stop, PARDONED)

    def win_that_reached(self, goal: int) -> PastWin | None:
        place = bisect_left(range(len(self.wins)), goal, key=self._best_after)
        return self.wins[place] if place < len(self.wins) else None

    def _best_after(self, last: int) -> int:
        marks = list(self.unwon)
        for place in self.places[: last + 1]:
            marks[place] = WON
        return follow_streak("".join(marks)).best


def _crowning(wins: list[PastWin]) -> list[PastWin]:
    by_date = defaultdict(list)
    for win in wins:
        if win.credited_date:
            by_date[win.credited_date].append(win)
    last_wins = (day[-1] for day in by_date.values() if is_crowned({win.game for win in day}))
    return sorted(last_wins, key=lambda win: win.won_at)


def _first_of_each(wins: Iterable[PastWin], key: Callable[[PastWin], Hashable]) -> list[PastWin]:
    firsts: dict[Hashable, PastWin] = {}
    for win in wins:
        firsts.setdefault(key(win), win)
    return list(firsts.values())
