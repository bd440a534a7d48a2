"""The FreeCell solver.

A state says what each card lies on, not where, so the order of columns and of cells is forgotten.
A card in a column is *built* on one of its bases, *stranded* on the unrelated card that it lay on
at the start, or at the bottom. That takes three sets of cards (see `cardsets`):

    word 0    the cards in the columns
    word 1    of those, the built ones; of the others, the ones in cells
    word 2    of the built cards, the crossed ones; of the others, the stranded ones

The only moves left out are the rivals of a safe move home.
"""

from itertools import pairwise

import cython
from cython.cimports.games.solvers.building.cardsets import (
    Cards,
    bases,
    covered_by,
    next_home,
    pairs,
    safe_home,
)
from cython.cimports.games.solvers.building.knots import Knots
from cython.cimports.games.solvers.building.steps import CELL, COLUMN, HOME, step
from cython.cimports.games.solvers.machine import bit, count_bits, lowest_bit
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.search import Search

from games.families.freecell import FreeCell
from games.solvers.building.steps import Scribe, card_set, is_base, numbered_piles
from games.solvers.outcome import Budget, Outcome
from games.table import Position


def solve(game: FreeCell, position: Position, budget: Budget, first: bool) -> Outcome:
    search = FreeCellSearch(Meter(budget), game, position)
    search.greedy(4)
    if not first:
        search.shorten()
    return search.outcome(Scribe(game, position, game.cells).write)


def _runs(column: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for index, card in enumerate(column):
        if index == 0 or not is_base(column[index - 1], card):
            run: list[int] = []
            runs.append(run)
        run.append(card)
    return runs


@cython.final
@cython.cclass
class FreeCellSearch(Search):
    knots: Knots
    deck: Cards
    over_lower_rank: Cards
    over_own_suit: Cards
    column_count: cython.int
    cell_count: cython.int

    def __init__(self, meter: Meter, game: FreeCell, position: Position) -> None:
        piles = numbered_piles(game, position)
        columns = [_runs(piles[name]) for name in game.tableau]
        links = [link for column in columns for run in column for link in pairwise(run)]
        placed = card_set([card for name in game.tableau for card in piles[name]])
        held = card_set([card for name in game.cells for card in piles[name]])
        built = card_set([card for _, card in links])
        crossed = card_set([card for base, card in links if (base ^ card) & 1])
        stranded = card_set([run[0] for column in columns for run in column[1:]])
        Search.__init__(self, meter, (placed, built | held, crossed | stranded))
        self.knots = Knots(meter, columns)
        self.deck = bit(len(game.ordered_deck)) - 1
        self.column_count, self.cell_count = game.columns, game.cell_count
        self.over_lower_rank = self.over_own_suit = 0
        card: cython.int
        for card in range(len(game.ordered_deck)):
            if self.knots.beneath.at[card] & (bit(card & ~3) - 1):
                self.over_lower_rank |= bit(card)
            self.over_own_suit |= self.knots.waiting.at[card] & bit(card)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def expand(self) -> cython.int:
        placed: Cards = self.state.at[0]
        built: Cards = self.state.at[1] & placed
        held: Cards = self.state.at[1] & ~placed
        crossed: Cards = self.state.at[2] & built
        stranded: Cards = self.state.at[2] & ~built
        home: Cards = self.deck & ~placed & ~held
        tops: Cards = placed & ~covered_by(built, crossed) & ~self._buried(stranded)

        ready: Cards = (tops | held) & next_home(home)
        safe: Cards = ready & safe_home(home)
        if safe:
            return self._move(lowest_bit(safe), HOME)

        free_cells: cython.int = self.cell_count - count_bits(held)
        free_columns: cython.int = self.column_count - count_bits(tops)
        if free_cells:
            self._move_each(tops, CELL)
        # The last card of each run, then the last two, and so on while there is room to move them.
        room: cython.int = (free_cells + 1) << min(free_columns, 8)
        heads: Cards = tops | held
        length: cython.int = 1
        while heads and length <= room:
            if free_columns and 2 * length <= room:
                self._move_each(heads & (built | stranded | held), COLUMN)
            self._build_each(heads, tops)
            heads = covered_by(heads & built, crossed)
            length += 1
        return self._move_each(ready, HOME)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def bound(self) -> cython.int:
        """A move home for each card, and the detours that the columns force."""
        placed: Cards = self.child.at[0]
        built: Cards = self.child.at[1] & placed
        stranded: Cards = self.child.at[2] & ~built
        buried: Cards = self._buried(stranded)
        detours: cython.int = self.knots.detours(
            buried | stranded, stranded & ~buried, built, self.child.at[2]
        )
        return count_bits(placed | self.child.at[1]) + detours

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def guess(self) -> cython.int:
        placed: Cards = self.child.at[0]
        built: Cards = self.child.at[1] & placed
        held: Cards = self.child.at[1] & ~placed
        stranded: Cards = self.child.at[2] & ~built
        wanted: Cards = next_home(self.deck & ~placed & ~held) & placed
        in_the_way: cython.int = 0
        while wanted:
            in_the_way += count_bits(self.knots.above.at[lowest_bit(wanted)] & stranded)
            wanted &= wanted - 1
        return (
            16 * count_bits(placed | held)
            + 8 * count_bits(stranded)
            + 8 * count_bits(stranded & self.over_lower_rank)
            + 8 * count_bits(stranded & self.over_own_suit)
            + 8 * count_bits(held)
            + 8 * count_bits(placed & ~built & ~stranded)
            + 4 * in_the_way
        )

    @cython.cfunc
    @cython.nogil
    def _buried(self, stranded: Cards) -> Cards:
        buried: Cards = 0
        while stranded:
            buried |= self.knots.beneath.at[lowest_bit(stranded)]
            stranded &= (stranded - 1) & ~buried
        return buried

    @cython.cfunc
    @cython.nogil
    def _build_each(self, cards: Cards, tops: Cards) -> cython.int:
        targets: Cards = pairs(bases(cards)) & tops
        while targets:
            target: cython.int = lowest_bit(targets)
            targets &= targets - 1
            self._move_each(cards & pairs(bit(target - 4 ^ 2)), target)
        return 0

    @cython.cfunc
    @cython.nogil
    def _move_each(self, cards: Cards, target: cython.int) -> cython.int:
        while cards:
            self._move(lowest_bit(cards), target)
            cards &= cards - 1
        return 0

    @cython.cfunc
    @cython.nogil
    def _move(self, card: cython.int, target: cython.int) -> cython.int:
        """Offer the move of a card. The run on it follows without a change to its bits."""
        moved: Cards = bit(card)
        on_card: cython.bint = target < HOME
        placed: Cards = moved if on_card or target == COLUMN else 0
        built_or_held: Cards = moved if on_card or target == CELL else 0
        crossed: Cards = moved if on_card and (card ^ target) & 1 else 0
        self.child.at[0] = self.state.at[0] & ~moved | placed
        self.child.at[1] = self.state.at[1] & ~moved | built_or_held
        self.child.at[2] = self.state.at[2] & ~moved | crossed
        return self.offer(step(card, target), 1)
