"""Winnable deals that are the same on every machine, for measuring a game."""

from collections.abc import Iterator
from itertools import count

from games.engine import deal
from games.game import Game
from games.shuffle import shuffle
from games.solvers import Budget, solve
from games.table import Position

BUDGET = Budget(nodes=1_000_000, seconds=None)


def winnable_openings(game: Game, series: str) -> Iterator[Position]:
    """Those of the seeds `<series>-1`, `<series>-2` and so on that the solver wins."""
    for number in count(1):
        opening = deal(game, shuffle(game, f"{series}-{number}"))
        if solve(game, opening, BUDGET, first=True).winnable:
            yield opening
