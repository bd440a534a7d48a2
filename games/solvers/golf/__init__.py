"""The golf solver. Every win plays the same cards, so the shortest is the one that draws least.

A state is the set of tableau cards left (see `tableau`), the rank on the waste and the number of
cards drawn. A narrow sweep, which follows only the states that have drawn least, looks for a good
win. A full sweep, allowed one draw fewer than that win, betters it or proves that nothing can.
"""

from games.families.golf import Golf
from games.moves import DRAW
from games.solvers.golf import sweep
from games.solvers.golf.lookups import Lookups
from games.solvers.meter import Meter
from games.solvers.outcome import UNLIMITED, Budget, Outcome, OutOfBudget, Solved, Unwinnable
from games.table import STOCK, Position

NARROW = 80  # steps kept at each level: wider costs more than it saves the full sweep


def solve(game: Golf, position: Position, budget: Budget, first: bool) -> Outcome:
    search = sweep.Sweep(Meter(budget), Lookups(game, position))
    stock = len(position.piles[STOCK].cards)
    line = search.best_line(stock, NARROW)
    if line is None:
        line = None if search.was_full else search.best_line(stock, UNLIMITED)
        return Unwinnable() if line is None else Solved(line, shortest=True)
    if search.was_full or DRAW not in line:
        return Solved(line, shortest=True)
    if first:
        return Solved(line, shortest=False)
    try:
        return Solved(search.best_line(line.count(DRAW) - 1, UNLIMITED) or line, shortest=True)
    except (OutOfBudget, MemoryError):
        return Solved(line, shortest=False)
