"""Looks for short Klondike wins, counting every move.

The state is `table`'s two words and a third, the built cards that lie crossed (see `cardsets`).
"""

from itertools import pairwise

import cython
from cython.cimports.games.solvers.building.cardsets import (
    Cards,
    bases,
    builders,
    covered_by,
    higher_in_suit,
    next_home,
    pairs,
    safe_home,
    twins,
)
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.klondike.table import WASTE_SHIFT, Table
from cython.cimports.games.solvers.machine import bit, count_bits, lowest_bit
from cython.cimports.games.solvers.meter import Meter

from games.families.klondike import Klondike
from games.solvers.building.steps import card_numbers, card_set
from games.table import Position


@cython.final
@cython.cclass
class ShortestSearch(Table):
    over_own_suit: Cards

    def __init__(self, meter: Meter, game: Klondike, position: Position) -> None:
        numbers = card_numbers(game.deck)
        runs = [[numbers[card] for card in position.piles[name].face_up] for name in game.tableau]
        crossed = [card for run in runs for base, card in pairwise(run) if (base ^ card) & 1]
        Table.__init__(self, meter, game, position, [card_set(crossed)])
        self.over_own_suit = 0
        number: cython.int
        for number in range(len(numbers)):
            self.over_own_suit |= self.knots.waiting.at[number] & bit(number)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def expand(self) -> cython.int:
        self.read()
        tops: Cards = self.up & ~covered_by(self.built, self.state.at[2])
        wanted: Cards = next_home(self.home)
        safe: Cards = safe_home(self.home)
        if tops & wanted & safe:
            return self._send_home(lowest_bit(tops & wanted & safe), False)

        reached: Cards = self.reach()
        cards: Cards = wanted & (reached | self.up & pairs(tops))
        card: cython.int
        while cards:
            card = lowest_bit(cards)
            cards &= cards - 1
            self._send_home(card, self.up & ~tops & bit(card) != 0)

        returning: Cards = self.home & ~(self.home >> 4) & ~safe
        fitting: Cards = pairs(builders(tops)) | (self.kings if self.has_empty_column() else 0)
        cards = fitting & (returning | self.locked | reached & ~(wanted & safe))
        while cards:
            self._build(lowest_bit(cards), tops)
            cards &= cards - 1
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def bound(self) -> cython.int:
        up: Cards = self.child.at[0]
        dealt: Cards = self.child.at[1] & self.deck
        unmoved: Cards = dealt & ~self.talon_cards
        built: Cards = up & ~dealt & ~self.kings
        detours: cython.int = self.knots.detours(unmoved, unmoved & up, built, self.child.at[2])
        return count_bits(up | dealt) + detours + self._talon_moves()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def guess(self) -> cython.int:
        up: Cards = self.child.at[0]
        dealt: Cards = self.child.at[1] & self.deck
        unmoved: Cards = dealt & ~self.talon_cards
        return (
            16 * count_bits(up | dealt)
            + 16 * count_bits(unmoved)
            + 16 * count_bits(unmoved & self.over_own_suit)
            + 16 * count_bits(dealt & self.talon_cards)
            + 16 * self._talon_moves()
        )

    @cython.cfunc
    @cython.nogil
    def _talon_moves(self) -> cython.int:
        talon: Cards = self.child.at[1] & self.talon_cards
        waste: cython.int = self.child.at[1] >> WASTE_SHIFT
        stock: cython.int = count_bits(talon) - waste
        beneath: Cards = 0
        index: cython.int = 0
        blocked: cython.int = 0
        while waste:
            card: Cards = bit(self.talon_order.at[index]) & talon
            index += 1
            if card:
                waste -= 1
                blocked += beneath & card != 0
                beneath |= higher_in_suit(card)
        blocked = min(blocked, 1 + (blocked + self.turn - 1) // self.turn)
        return (stock + self.turn - 1) // self.turn + blocked

    @cython.cfunc
    @cython.nogil
    def _send_home(self, card: cython.int, covered: cython.bint) -> cython.int:
        self.move(card, True)
        crossing: Cards = pairs(builders(bit(card))) & self.built if covered else 0
        self.child.at[2] = self.state.at[2] & ~bit(card) ^ crossing
        return self.offer(step(card, HOME), self._cost(card) + covered)

    @cython.cfunc
    @cython.nogil
    def _build(self, card: cython.int, tops: Cards) -> cython.int:
        self.move(card, False)
        self.child.at[2] = self.state.at[2] & ~bit(card)
        if self.kings & bit(card):
            return self.offer(step(card, COLUMN), self._cost(card))
        base: Cards = bases(bit(card))
        if base & tops:
            self.offer(step(card, lowest_bit(base)), self._cost(card))
        if twins(base) & tops:
            self.child.at[2] = self.state.at[2] | bit(card)
            self.offer(step(card, lowest_bit(twins(base))), self._cost(card))
        return 0

    @cython.cfunc
    @cython.nogil
    def _cost(self, card: cython.int) -> cython.int:
        return 1 + (self.draws_to.at[card] if self.talon & bit(card) else 0)
