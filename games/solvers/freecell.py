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
from cython.cimports.games.solvers.bits import Cards, below, bit, count, drop_lowest, lowest
from cython.cimports.games.solvers.building.cardsets import (
    bases,
    builders,
    covered_by,
    lies_crossed,
    next_home,
    pairs,
    ranks_down,
    safe_home,
)
from cython.cimports.games.solvers.building.knots import Knots
from cython.cimports.games.solvers.building.steps import CELL, COLUMN, HOME, step
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.search import DIVE, Search

from games.families.freecell import FreeCell
from games.solvers.building.numbering import built_and_crossed, card_set, numbered_piles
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


def _placed(state: cython.p_ulonglong) -> Cards:
    return state[0]


def _built(state: cython.p_ulonglong) -> Cards:
    return state[1] & _placed(state)


def _held(state: cython.p_ulonglong) -> Cards:
    return state[1] & ~_placed(state)


def _crossed(state: cython.p_ulonglong) -> Cards:
    return state[2] & _built(state)


def _stranded(state: cython.p_ulonglong) -> Cards:
    return state[2] & ~_built(state)


class FreeCellSearch(Search):
    def __init__(self, meter: Meter, game: FreeCell, position: Position) -> None:
        self.piles = piles = numbered_piles(game, position)
        columns = [piles[name] for name in game.tableau]
        placed: Cards = card_set(columns)
        built, crossed = built_and_crossed(columns)
        held: Cards = card_set([piles[name] for name in game.cells])
        stranded: Cards = placed & ~built & ~card_set([column[:1] for column in columns])
        Search.__init__(self, meter, (placed, built | held, crossed | stranded))

        self.knots = Knots(meter, columns, built)
        self.deck = below(len(game.ordered_deck))
        self.high_ranks = ~ranks_down(self.deck, 3)
        self.column_count, self.cell_count = game.columns, game.cell_count

    def expand(self) -> cython.int:
        placed: Cards = _placed(self.state.at)
        built: Cards = _built(self.state.at)
        held: Cards = _held(self.state.at)
        crossed: Cards = _crossed(self.state.at)
        stranded: Cards = _stranded(self.state.at)
        home: Cards = self.deck & ~placed & ~held
        self.buried = self.knots.buried(stranded)
        tops: Cards = placed & ~covered_by(built, crossed) & ~self.buried

        ready: Cards = (tops | held) & next_home(home)
        safe: Cards = ready & safe_home(home)
        if safe:
            return self._move(lowest(safe), HOME)

        parkable: Cards = self.deck  # the cards that may go to a cell or an empty column
        if self.order == DIVE:
            fitting: Cards = ((tops & stranded) | held) & pairs(builders(tops))
            if fitting | ready:
                self._build_each(fitting, tops)
                return self._move_each(ready, HOME)
            parkable &= ~built

        free_cells: cython.int = self.cell_count - count(held)
        free_columns: cython.int = self.column_count - count(tops)
        if free_cells:
            self._move_each(tops & parkable, CELL)
        # The last card of each run, then the last two, and so on while there is room to move them.
        # Each empty column doubles the room, and eight make enough for any run.
        room: cython.int = (free_cells + 1) << min(free_columns, 8)
        heads: Cards = tops | held
        length: cython.int = 1
        while heads and length <= room:
            if free_columns and 2 * length <= room:
                # A whole column would only change places with the empty one.
                self._move_each(heads & parkable & (built | stranded | held), COLUMN)
            self._build_each(heads, tops)
            heads = covered_by(heads & built, crossed)
            length += 1
        return self._move_each(ready, HOME)

    def bound(self) -> cython.int:
        """A move home for each card, and the detours that the columns force."""
        child: cython.p_ulonglong = self.child.at
        stranded: Cards = _stranded(child)
        buried: Cards = self.knots.buried(stranded)
        return count(_placed(child) | _held(child)) + self.knots.detours(
            buried | stranded, stranded & ~buried, _built(child), _crossed(child)
        )

    def guess(self) -> cython.int:
        """The weights were fitted to random deals, for few nodes and short lines.

        How, and to which deals, was not recorded. They order the search and decide no verdict.
        """
        placed: Cards = _placed(self.child.at)
        built: Cards = _built(self.child.at)
        held: Cards = _held(self.child.at)
        stranded: Cards = _stranded(self.child.at)
        wanted: Cards = next_home(self.deck & ~placed & ~held)
        buried: Cards = self.buried & ~self.unburied
        tops: Cards = placed & ~covered_by(built, _crossed(self.child.at)) & ~buried
        bottoms: Cards = placed & ~built & ~stranded
        in_the_way: cython.int = 0  # stranded cards above the wanted ones
        sought: Cards = wanted & placed
        while sought:
            in_the_way += count(self.knots.above.at[lowest(sought)] & stranded)
            sought = drop_lowest(sought)
        return (
            21 * count(placed | held)
            + 21 * count(held)
            + 4 * count(held & self.high_ranks)  # they will be there for long
            + 12 * count(tops)  # the columns in use
            + 8 * count(bottoms & ~self.high_ranks)  # little can be built on them
            + 4 * count(tops & ~wanted & ~pairs(builders(tops)))  # with nowhere to go
            + 16 * count(stranded)
            + 4 * count(wanted & placed & ~tops)
            + 6 * in_the_way
        )

    def _build_each(self, cards: Cards, tops: Cards) -> cython.int:
        targets: Cards = pairs(bases(cards)) & tops
        while targets:
            target: cython.int = lowest(targets)
            targets = drop_lowest(targets)
            self._move_each(cards & pairs(builders(bit(target))), target)

    def _move_each(self, cards: Cards, target: cython.int) -> cython.int:
        while cards:
            self._move(lowest(cards), target)
            cards = drop_lowest(cards)

    def _move(self, card: cython.int, target: cython.int) -> cython.int:
        """Offer the move of a card. The run on it follows, with no change to its own bits."""
        moved: Cards = bit(card)
        on_card: cython.bint = target < HOME
        placed: Cards = moved if on_card or target == COLUMN else 0
        built_or_held: Cards = moved if on_card or target == CELL else 0
        crossed: Cards = moved if on_card and lies_crossed(card, target) else 0
        self.unburied = self.knots.under.at[card]
        self.child.at[0] = (self.state.at[0] & ~moved) | placed
        self.child.at[1] = (self.state.at[1] & ~moved) | built_or_held
        self.child.at[2] = (self.state.at[2] & ~moved) | crossed
        return self.offer(step(card, target), cost=1)
