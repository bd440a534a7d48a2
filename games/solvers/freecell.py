"""The FreeCell solver.

A state says what each card lies on, not where, so the order of columns and of cells is forgotten.
A card in a column is *built* on one of its bases, *stranded* on the unrelated card that it lay on
at the start, or at the bottom. That takes three sets of cards (see `cardsets`):

    word 0    the cards in the columns
    word 1    of those, the built ones; of the others, the ones in cells
    word 2    of the built cards, the crossed ones; of the others, the stranded ones

Every move that changes the state is tried, unless there is a safe move home (see `safe_home`).

Only the dive, which proves nothing, leaves out more. It makes progress whenever it can, by sending
a card home or by building a stranded or held one, and it never parks a card that is built.
"""

import cython
from cython.cimports.games.solvers.building.cardsets import (
    Cards,
    bases,
    builders,
    covered_by,
    next_home,
    pairs,
    safe_home,
)
from cython.cimports.games.solvers.building.knots import Knots
from cython.cimports.games.solvers.building.steps import CELL, COLUMN, HOME, step
from cython.cimports.games.solvers.machine import bit, count_bits, lowest_bit
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.search import DIVE, Search

from games.families.freecell import FreeCell
from games.solvers.building.numbering import built_set, card_set, crossed_set, numbered_piles
from games.solvers.building.steps import Scribe
from games.solvers.outcome import Budget, Outcome
from games.table import Position

# Charging a search for its moves keeps it from wandering. Nearly every deal yields to a dive at the
# lower charge; the higher one backs out of a dead end sooner.
DIVE_PACE, DIVE_NODES, DIVE_CHOICES = 12, 400, 3
STEADY_PACE = 16


def solve(game: FreeCell, position: Position, budget: Budget, first: bool) -> Outcome:
    search = FreeCellSearch(Meter(budget), game, position)
    search.dive(DIVE_PACE, DIVE_NODES, DIVE_CHOICES)
    if search.steps is None:
        search.greedy(STEADY_PACE)
    if not first:
        search.shorten()
    return search.outcome(Scribe(game, search.piles, game.cells).write)


class FreeCellSearch(Search):
    def __init__(self, meter: Meter, game: FreeCell, position: Position) -> None:
        self.piles = piles = numbered_piles(game, position)
        columns = [piles[name] for name in game.tableau]
        placed: Cards = card_set(columns)
        built: Cards = built_set(columns)
        held: Cards = card_set([piles[name] for name in game.cells])
        crossed: Cards = crossed_set(columns) & built
        stranded: Cards = placed & ~built & ~card_set([column[:1] for column in columns])
        Search.__init__(self, meter, (placed, built | held, crossed | stranded))

        self.knots = Knots(meter, columns, built)
        self.deck = bit(len(game.ordered_deck)) - 1
        self.column_count, self.cell_count = game.columns, game.cell_count

    def expand(self) -> cython.int:
        placed: Cards = self.state.at[0]
        built: Cards = self.state.at[1] & placed
        held: Cards = self.state.at[1] & ~placed
        crossed: Cards = self.state.at[2] & built
        stranded: Cards = self.state.at[2] & ~built
        home: Cards = self.deck & ~placed & ~held
        self.buried = self.knots.buried(stranded)
        tops: Cards = placed & ~covered_by(built, crossed) & ~self.buried

        ready: Cards = (tops | held) & next_home(home)
        safe: Cards = ready & safe_home(home)
        if safe:
            return self._move(lowest_bit(safe), HOME)

        parkable: Cards = self.deck  # the cards that may go to a cell or an empty column
        if self.order == DIVE:
            fitting: Cards = (tops & stranded | held) & pairs(builders(tops))
            if fitting | ready:
                self._build_each(fitting, tops)
                return self._move_each(ready, HOME)
            parkable &= ~built

        free_cells: cython.int = self.cell_count - count_bits(held)
        free_columns: cython.int = self.column_count - count_bits(tops)
        if free_cells:
            self._move_each(tops & parkable, CELL)
        # The last card of each run, then the last two, and so on while there is room to move them.
        room: cython.int = (free_cells + 1) << min(free_columns, 8)
        heads: Cards = tops | held
        length: cython.int = 1
        while heads and length <= room:
            if free_columns and 2 * length <= room:
                self._move_each(heads & parkable & (built | stranded | held), COLUMN)
            self._build_each(heads, tops)
            heads = covered_by(heads & built, crossed)
            length += 1
        return self._move_each(ready, HOME)

    def bound(self) -> cython.int:
        """A move home for each card, and the detours that the columns force."""
        placed: Cards = self.child.at[0]
        built: Cards = self.child.at[1] & placed
        stranded: Cards = self.child.at[2] & ~built
        buried: Cards = self.knots.buried(stranded)
        detours: cython.int = self.knots.detours(
            buried | stranded, stranded & ~buried, built, self.child.at[2]
        )
        return count_bits(placed | self.child.at[1]) + detours

    def guess(self) -> cython.int:
        """The weights are fitted to random deals, for few nodes and short lines."""
        placed: Cards = self.child.at[0]
        built: Cards = self.child.at[1] & placed
        held: Cards = self.child.at[1] & ~placed
        stranded: Cards = self.child.at[2] & ~built
        wanted: Cards = next_home(self.deck & ~placed & ~held)
        tops: Cards = (
            placed & ~covered_by(built, self.child.at[2]) & ~(self.buried & ~self.unburied)
        )
        high_ranks: Cards = ~(self.deck >> 12)  # the top three
        in_the_way: cython.int = 0
        sought: Cards = wanted & placed
        while sought:
            in_the_way += count_bits(self.knots.above.at[lowest_bit(sought)] & stranded)
            sought &= sought - 1
        return (
            21 * count_bits(placed | held)
            + 21 * count_bits(held)
            + 4 * count_bits(held & high_ranks)  # they will be there for long
            + 12 * count_bits(tops)  # the columns in use
            + 8 * count_bits(placed & ~built & ~stranded & ~high_ranks)  # low cards at the bottom
            + 4 * count_bits(tops & ~wanted & ~pairs(builders(tops)))  # with nowhere to go
            + 16 * count_bits(stranded)
            + 4 * count_bits(wanted & placed & ~tops)
            + 6 * in_the_way
        )

    def _build_each(self, cards: Cards, tops: Cards) -> cython.int:
        targets: Cards = pairs(bases(cards)) & tops
        while targets:
            target: cython.int = lowest_bit(targets)
            targets &= targets - 1
            self._move_each(cards & pairs(builders(bit(target))), target)
        return 0

    def _move_each(self, cards: Cards, target: cython.int) -> cython.int:
        while cards:
            self._move(lowest_bit(cards), target)
            cards &= cards - 1
        return 0

    def _move(self, card: cython.int, target: cython.int) -> cython.int:
        """Offer the move of a card. The run on it follows, with no change to its own bits."""
        moved: Cards = bit(card)
        on_card: cython.bint = target < HOME
        placed: Cards = moved if on_card or target == COLUMN else 0
        built_or_held: Cards = moved if on_card or target == CELL else 0
        crossed: Cards = moved if on_card and (card ^ target) & 1 else 0
        self.unburied = self.knots.under.at[card]
        self.child.at[0] = self.state.at[0] & ~moved | placed
        self.child.at[1] = self.state.at[1] & ~moved | built_or_held
        self.child.at[2] = self.state.at[2] & ~moved | crossed
        return self.offer(step(card, target), 1)
