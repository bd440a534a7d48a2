"""The pairs solver: first whether there is a win, then the shortest.

A state is one word. From the top: the redeals made (6 bits), the *cursor* (6), and the cards left
(52). The pyramid's cards are numbered first and the talon's after them, in the order of a pass, so
the cursor, which is the number of the stock's top card, parts the waste from the stock.
"""

from contextlib import suppress

from games.families.pairs import Pairs
from games.solvers.meter import Meter
from games.solvers.outcome import Budget, Outcome, OutOfBudget, Unwinnable
from games.solvers.pairs import open_talon, pyramid, steps
from games.solvers.pairs.numbering import Numbering
from games.table import Position

PACE = 8  # points that the search for any win charges for a move, so as not to squander passes
BEAM_WIDTH = 200


def solve(game: Pairs, position: Position, budget: Budget, first: bool) -> Outcome:
    meter, numbering = Meter(budget), Numbering(game, position)
    cards = pyramid.Pyramid(numbering)
    if not open_talon.OpenTalon(meter, cards).can_be_won():
        return Unwinnable()
    search = steps.PairsSearch(meter, numbering, cards)
    search.any_win(PACE)
    if not first and not search.proven:
        with suppress(OutOfBudget, MemoryError):
            # A good win spares A* from queueing the many states that could not better it.
            search.beam(BEAM_WIDTH)
            if not search.proven:
                search.exact()
    return search.outcome(numbering.write)
