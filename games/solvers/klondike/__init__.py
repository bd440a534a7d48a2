"""The Klondike solver: one search decides whether there is a win, another looks for a short one."""

from games.families.klondike import Klondike
from games.solvers.klondike import shortest, verdict
from games.solvers.klondike.scribe import KlondikeScribe
from games.solvers.meter import Meter
from games.solvers.outcome import Budget, Outcome, Solved
from games.table import Position


def solve(game: Klondike, position: Position, budget: Budget, first: bool) -> Outcome:
    meter = Meter(budget)
    decider = verdict.VerdictSearch(meter, game, position)
    decider.greedy()
    outcome = decider.outcome(KlondikeScribe(game, position).write)
    if first or not isinstance(outcome, Solved):
        return outcome
    search = shortest.ShortestSearch(meter, game, position)
    search.beat(len(outcome.line))
    search.shorten()
    if search.steps is None:
        return Solved(outcome.line, shortest=search.proven)
    return search.outcome(KlondikeScribe(game, position).write)
