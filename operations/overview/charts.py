"""Bar charts by day, as whole numbers that a template draws in SVG."""

from collections.abc import Mapping
from datetime import date
from itertools import count
from typing import NamedTuple

HEIGHT = 1000
STEP = 10  # from one bar to the next


class Bar(NamedTuple):
    day: date
    x: int
    whole: int
    part: int
    whole_height: int
    part_height: int


class Chart(NamedTuple):
    title: str
    whole_name: str
    part_name: str
    bars: list[Bar]
    top: int
    days: list[date]
    width: int
    height: int = HEIGHT

    @property
    def middle(self) -> int:
        return self.top // 2


def bar_chart(
    title: str, whole_name: str, part_name: str, figures: Mapping[date, tuple[int, int] | None]
) -> Chart:
    """Each day's bar is a whole, with a part of it in another colour. None leaves a gap."""
    top = _round_top(max((pair[0] for pair in figures.values() if pair), default=0))
    bars = [
        Bar(day, place * STEP, *pair, _height(pair[0], top), _height(pair[1], top))
        for place, (day, pair) in enumerate(figures.items())
        if pair
    ]
    return Chart(title, whole_name, part_name, bars, top, list(figures), len(figures) * STEP)


def _round_top(highest: int) -> int:
    """A round number whose half is whole."""
    tops = (lead * 10**power for power in count() for lead in (2, 4, 6, 8, 10))
    return int(next(top for top in tops if top >= highest))


def _height(figure: int, top: int) -> int:
    return round(HEIGHT * figure / top)
