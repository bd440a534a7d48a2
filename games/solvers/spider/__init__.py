"""The Spider solver: ever wider beams look for a win, and a full search tries for a proof.

The state is in `rules`, and the search that can prove a loss is in `proof`.
"""

from contextlib import suppress

from games.families.spider import Spider
from games.solvers.meter import Meter
from games.solvers.outcome import UNLIMITED, Budget, Outcome, OutOfBudget
from games.solvers.spider import attempt
from games.table import Position

WIDTHS = tuple(2**power for power in range(4, 16))  # a wider beam would not fit in memory
PROOF_NODES_A_PLACE = 40  # a small part of what a beam of that width spends on a whole deal


def solve(game: Spider, position: Position, budget: Budget, first: bool) -> Outcome:
    search = attempt.Attempt(Meter(budget), game, position, first)
    with suppress(OutOfBudget, MemoryError):
        for width in WIDTHS:
            search.look_for_win(width)
            search.look_for_proof(PROOF_NODES_A_PLACE * width)
    # If it was only memory that ran out, the proof may still fit.
    with suppress(OutOfBudget, MemoryError):
        search.look_for_proof(UNLIMITED)
    return search.outcome()
