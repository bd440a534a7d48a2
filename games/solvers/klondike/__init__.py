"""The Klondike solver: one search decides whether there is a win, another looks for a short one.

The state is in `search`, and the pruning in `verdict` and `lenient`. The search for a short win is
in `shortest`, and what keeps it from dead ends in `wary`.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from games.families.klondike import Klondike
from games.solvers.klondike import lookout, shortest, verdict, wary
from games.solvers.klondike.scribe import KlondikeScribe
from games.solvers.meter import Meter
from games.solvers.outcome import Budget, Outcome, OutOfBudget, Solved, Unwinnable
from games.table import Position

# The points for each face-up card, card in the talon, and unmoved card in a column.
STEADY = (1, 2, 6)
TALON_FIRST = (1, 8, 2)
COLUMNS_FIRST = (2, 1, 8)
TEMPERS = (STEADY, TALON_FIRST, COLUMNS_FIRST)
TRIAL_NODES = (3_000, 30_000)
TRIAL_WIDTH = 512
TURN_ONE_NODES = 500_000
TIDYING_WIDTHS = (8, 48)


def solve(
    game: Klondike, position: Position, budget: Budget, first: bool, wary_beams: bool = True
) -> Outcome:
    meter = Meter(budget)
    steps = _find_win(meter, game, position)
    if steps is None:
        return Unwinnable()
    line = KlondikeScribe(game, position).write(steps)
    if wary_beams and not first:
        search = _wary_search(meter, game, position, steps)
    else:
        search = shortest.ShortestSearch(meter, game, position)
    search.beat(len(line))
    if first:
        _tidy(search)
    else:
        search.shorten()
    if search.steps is not None:
        line = KlondikeScribe(game, position).write(search.steps)
    return Solved(line, shortest=search.proven)


def _find_win(meter: Meter, game: Klondike, position: Position) -> list[int] | None:
    """The steps of a win, or None if there is none.

    A win that takes millions of nodes in one order is often plain in another, so several are
    tried briefly before one is left to run.
    """
    search = verdict.VerdictSearch(meter, game, position)
    if any(search.decides(temper, nodes) for nodes, temper in product(TRIAL_NODES, TEMPERS)):
        return search.steps
    broad = shortest.ShortestSearch(meter, game, position)
    broad.beam(TRIAL_WIDTH)
    if broad.steps is not None:
        return broad.steps
    if game.turn > 1 and _is_lost_turning_one(meter, game, position):
        return None
    if not search.decides(STEADY):
        raise OutOfBudget  # it met lines too long to follow
    return search.steps


def _is_lost_turning_one(meter: Meter, game: Klondike, position: Position) -> bool:
    """Turning one card allows every line that turning more does, and has far fewer states."""
    search = verdict.VerdictSearch(meter, replace(game, turn=1), position)
    return search.decides(STEADY, TURN_ONE_NODES) and search.steps is None


def _wary_search(
    meter: Meter, game: Klondike, position: Position, win: list[int]
) -> shortest.ShortestSearch:
    taught = lookout.Lookout(meter, game, position, STEADY)
    taught.learn(win)
    return wary.WarySearch(meter, game, position, taught)


def _tidy(search: shortest.ShortestSearch) -> None:
    """A first win may go round the talon for every card. A narrow beam seldom does."""
    with suppress(OutOfBudget, MemoryError):
        for width in TIDYING_WIDTHS:
            if search.steps is None and not search.proven:
                search.beam(width)
