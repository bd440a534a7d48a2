"""A streak is worked out from dates, so it can always be repaired. Only the board keeps a copy."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

WINS_PER_FREEZE = 7
MOST_FREEZES = 2


class DayState(StrEnum):
    WON = "won"
    DUE = "due"
    PARDONED = "pardoned"
    FROZEN = "frozen"
    MISSED = "missed"


@dataclass
class Streak:
    current: int = 0
    best: int = 0
    freezes: int = 0
    days: dict[date, DayState] = field(default_factory=dict)


def follow_streak(
    days: Iterable[date],
    *,
    won: Container[date],
    due: Container[date],
    pardoned: Container[date],
    most_freezes: int = MOST_FREEZES,
) -> Streak:
    """Walk through consecutive dates. `due` are those that can still be won on time."""
    streak = Streak()
    for day in days:
        if day in won:
            state = DayState.WON
            streak.current += 1
            streak.best = max(streak.best, streak.current)
            if streak.current % WINS_PER_FREEZE == 0:
                streak.freezes = min(streak.freezes + 1, most_freezes)
        elif day in due:
            state = DayState.DUE
        elif day in pardoned:
            state = DayState.PARDONED
        elif streak.freezes:
            state = DayState.FROZEN
            streak.freezes -= 1
        else:
            state = DayState.MISSED
            streak.current = 0
        streak.days[day] = state
    return streak
