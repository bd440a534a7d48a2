"""How near to par a player's wins have come, as time went by."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

from deals.calendar import DAY

MOST_PERIODS = 26


class Period(NamedTuple):
    first_date: date
    last_date: date
    wins: int
    mean_over_par: float


def trend_of(wins: Sequence[tuple[date, int]]) -> list[Period]:
    """From each win's date and moves over par. Periods are days at first, and grow.

    They are counted back from the last win, so that the latest is whole. Empty ones are left out.
    """
    if not wins:
        return []
    first, last = min(wins)[0], max(wins)[0]
    length = ((last - first).days // MOST_PERIODS + 1) * DAY
    by_age = defaultdict(list)
    for day, over_par in wins:
        by_age[(last - day) // length].append(over_par)
    ends = {last - age * length: moves for age, moves in by_age.items()}
    return [
        Period(max(first, end - length + DAY), end, len(moves), fmean(moves))
        for end, moves in sorted(ends.items())
    ]
