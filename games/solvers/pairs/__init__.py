"""The pairs games: first whether there is a win, then the shortest one."""

from games.families.pairs import Pairs
from games.solvers.meter import Meter
from games.solvers.outcome import Budget, Outcome, OutOfBudget, Solved, Unwinnable
from games.solvers.pairs import board, line, shortest, verdict
from games.table import Position


def solve(game: Pairs, position: Position, budget: Budget, first: bool) -> Outcome:
    meter = Meter(budget)
    table = board.Board(game, position)
    path = verdict.AnyWin(table, meter).find()
    if path is None:
        return Unwinnable()
    found = line.spell_out(game, position, path)
    if first:
        return Solved(found, shortest=False)
    try:
        path = shortest.ShortestWin(table, meter, len(found)).find()
    except (OutOfBudget, MemoryError):
        return Solved(found, shortest=False)
    return Solved(found if path is None else line.spell_out(game, position, path), shortest=True)
