"""Winnable deals that are the same on every machine, for measuring a game."""

from collections.abc import Iterator
from itertools import count

from games.engine import deal
from games.game import Game
from games.shuffle import shuffle
from games.solvers import Budget, solve
from games.table import Position

BUDGET = Budget(nodes=1_000_000, seconds=None)
LONGEST_DROUGHT = 1000  # deals: chance all but rules it out if one deal in fifty can be won


def winnable_openings(game: Game, series: str) -> Iterator[Position]:
    """Those of the seeds `<series>-1`, `<series>-2` and so on that the solver wins."""
    last_won = 0
    for number in count(1):
        opening = deal(game, shuffle(game, f"{series}-{number}"))
        if solve(game, opening, BUDGET, first=True).winnable:
            last_won = number
            yield opening
        elif number - last_won == LONGEST_DROUGHT:
            raise RuntimeError(
                f"The solver won none of {LONGEST_DROUGHT:,} deals of {game.name} in a row, "
                f"from seed {series}-{last_won + 1}."
            )
