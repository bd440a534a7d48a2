"""Looks for short Klondike wins, counting every move.

The state is `search`'s three words. A built run crosses to its base's twin only to let the base go
home straight away. That loses no shortest win: the twins serve alike for everything else, so the
crossing can wait, and costs one move whenever it is made.
"""

import cython
from cython.cimports.games.solvers.building.cardsets import (
    Cards,
    bases,
    builders,
    covered_by,
    lower_in_suit,
    next_home,
    pairs,
    safe_home,
)
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.klondike.search import WASTE_SHIFT, KlondikeSearch
from cython.cimports.games.solvers.machine import bit, count_bits, lowest_bit
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

from games.families.klondike import Klondike
from games.table import Position


class ShortestSearch(KlondikeSearch):
    def __init__(self, meter: Meter, game: Klondike, position: Position) -> None:
        KlondikeSearch.__init__(self, meter, game, position, crossings=True)
        self.blocked = Words(meter, 64)

    def expand(self) -> cython.int:
        self.read()
        reached: Cards = self.reach()
        self._count_blocked()
        tops: Cards = self.up & ~covered_by(self.built, self.state.at[2])
        wanted: Cards = next_home(self.home)
        safe: Cards = safe_home(self.home)
        if tops & wanted & safe:
            return self._send_home(lowest_bit(tops & wanted & safe), tops)
        if not self.lenient.is_winnable(self.up, self.dealt):
            return 0

        cards: Cards = wanted & (reached | self.up & pairs(tops))
        while cards:
            self._send_home(lowest_bit(cards), tops)
            cards &= cards - 1
        returning: Cards = self.home & ~(self.home >> 4)
        cards = self.fitting(tops) & (self.locked | (reached | returning) & ~safe)
        while cards:
            self._build(lowest_bit(cards), tops)
            cards &= cards - 1
        return 0

    def bound(self) -> cython.int:
        return self.child_bound

    def guess(self) -> cython.int:
        """The bound misses about half a move a card in the talon, and a quarter in the columns."""
        dealt: Cards = self.child.at[1] & self.deck
        return 16 * self.child_bound + 4 * count_bits(dealt) + 4 * count_bits(dealt & self.talon)

    def _send_home(self, card: cython.int, tops: Cards) -> cython.int:
        self.move(card, True)
        crossed: Cards = self.state.at[2] & ~bit(card)
        if self.up & ~tops & bit(card):
            run: Cards = pairs(builders(bit(card))) & self.built
            return self._offer(card, HOME, crossed ^ run, 2)
        return self._offer(card, HOME, crossed, 1)

    def _build(self, card: cython.int, tops: Cards) -> cython.int:
        self.move(card, False)
        if self.kings & bit(card):
            return self._offer(card, COLUMN, self.state.at[2], 1)
        straight: cython.int = lowest_bit(bases(bit(card)))
        if tops & bit(straight):
            self._offer(card, straight, self.state.at[2], 1)
        if tops & bit(straight ^ 1):
            self._offer(card, straight ^ 1, self.state.at[2] | bit(card), 1)
        return 0

    def _offer(
        self, card: cython.int, target: cython.int, crossed: Cards, cost: cython.int
    ) -> cython.int:
        self.child.at[2] = crossed
        self.child_bound = self._column_moves() + self._talon_moves()
        if self.talon & bit(card):
            cost += self.draws_to.at[card]
        return self.offer(step(card, target), cost)

    def _column_moves(self) -> cython.int:
        """A move home for each card in the columns of `child`, and the detours that they force."""
        up: Cards = self.child.at[0]
        unmoved: Cards = self.child.at[1] & self.deck & ~self.talon
        built: Cards = up & ~unmoved
        detours: cython.int = self.knots.detours(unmoved, unmoved & up, built, self.child.at[2])
        return count_bits(up | unmoved) + detours

    def _talon_moves(self) -> cython.int:
        """A move for each card in the talon of `child`, and the draws that finish the pass.

        The waste's blocked cards cost more. Each is built before it goes home, or else there is a
        redeal and they are drawn again, with a card that they blocked.
        """
        size: cython.int = count_bits(self.child.at[1] & self.talon)
        waste: cython.int = self.child.at[1] >> WASTE_SHIFT
        draws: cython.int = (size - waste + self.turn - 1) // self.turn
        blocked: cython.int = self.blocked.at[waste]
        return size + draws + min(blocked, 2 + blocked // self.turn)

    def _count_blocked(self) -> cython.int:
        """Fill in `blocked` for every child at once: its waste is a start of this talon."""
        beneath: Cards = 0
        waste: cython.int
        for waste in range(count_bits(self.talon)):
            card: Cards = bit(self.turned.at[waste])
            self.blocked.at[waste + 1] = self.blocked.at[waste] + (
                beneath & lower_in_suit(card) != 0
            )
            beneath |= card
        return 0
