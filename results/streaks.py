"""A streak is worked out from dates, so it can always be repaired. Only the board keeps a copy.

Consecutive dates are a string with one mark for each, so that years take no longer than weeks.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import reduce
from operator import or_
from typing import NamedTuple

WINS_PER_FREEZE = 7
MOST_FREEZES = 2

WON, UNWON, DUE, PARDONED, FROZEN = "1", "0", "d", "p", "f"
_RUN = re.compile("|".join(f"{mark}+" for mark in (WON, UNWON, DUE, PARDONED)))


class DayState(StrEnum):
    WON = "won"
    DUE = "due"
    PARDONED = "pardoned"
    FROZEN = "frozen"
    MISSED = "missed"


STATE_OF = dict(zip((WON, DUE, PARDONED, FROZEN, UNWON), DayState, strict=True))


class Streak(NamedTuple):
    current: int
    best: int
    freezes: int
    marks: str  # with the dates that took a freeze


class GameStreak(NamedTuple):
    current: int
    best: int


def won_in_any(games: Iterable[str], length: int) -> str:
    """Marks of wins alone are binary digits."""
    return f"{reduce(or_, (int(marks, 2) for marks in games), 0):0{length}b}"


def excused(marks: str, start: int, stop: int, excuse: str) -> str:
    """The marks, with another for the unwon dates from `start` to before `stop`."""
    start, stop = max(0, start), max(0, stop)
    return marks[:start] + marks[start:stop].replace(UNWON, excuse) + marks[stop:]


def follow_streak(marks: str) -> Streak:
    """Dates that are due or pardoned neither add nor break."""
    current = best = freezes = 0
    runs = []
    for run in _RUN.findall(marks):
        if run[0] == WON:
            earned = (current % WINS_PER_FREEZE + len(run)) // WINS_PER_FREEZE
            current, freezes = current + len(run), min(freezes + earned, MOST_FREEZES)
            best = max(best, current)
        elif run[0] == UNWON:
            spent = min(freezes, len(run))
            current, freezes = current if spent == len(run) else 0, freezes - spent
            run = FROZEN * spent + run[spent:]
        runs.append(run)
    return Streak(current, best, freezes, "".join(runs))


def follow_without_freezes(marks: str) -> GameStreak:
    runs = marks.replace(DUE, "").replace(PARDONED, "").split(UNWON)
    return GameStreak(len(runs[-1]), len(max(runs)))
