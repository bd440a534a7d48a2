"""Looks for short Klondike wins, counting every move.

The state is `search`'s three words. A built run crosses to its base's twin only to let the base go
home straight away. That loses no shortest win: the twins serve alike for everything else, so the
crossing can wait, and costs one move whenever it is made. A safe card (see `safe_home`) is never
built, and goes home as soon as it is bare in a column.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, bit, count, drop_lowest, lowest
from cython.cimports.games.solvers.building.cardsets import (
    bases,
    builders,
    covered_by,
    lower_in_suit,
    next_home,
    pairs,
    safe_home,
    suit_tops,
    twin_of,
)
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.klondike.search import KlondikeSearch
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.search import POINTS_A_MOVE
from cython.cimports.games.solvers.words import Words

from games.families.klondike import Klondike
from games.table import Position


class ShortestSearch(KlondikeSearch):
    def __init__(self, meter: Meter, game: Klondike, position: Position) -> None:
        KlondikeSearch.__init__(self, meter, game, position, crossings=True)
        self.blocked = Words(meter, 64)

    def expand(self) -> cython.int:
        self.read()
        self.crossed = self.state.at[2]
        reached: Cards = self.reach()
        self._count_blocked()
        tops: Cards = self.up & ~covered_by(self.built, self.crossed)
        wanted: Cards = next_home(self.home)
        safe: Cards = safe_home(self.home)
        if tops & wanted & safe:
            return self._send_home(lowest(tops & wanted & safe), tops)
        if not self.lenient.is_winnable(self.up, self.dealt):
            return 0

        cards: Cards = wanted & (reached | (self.up & pairs(tops)))
        while cards:
            self._send_home(lowest(cards), tops)
            cards = drop_lowest(cards)
        returning: Cards = suit_tops(self.home)
        cards = self.fitting(tops) & (self.locked | ((reached | returning) & ~safe))
        while cards:
            self._build(lowest(cards), tops)
            cards = drop_lowest(cards)
        return 0

    def bound(self) -> cython.int:
        return self.child_bound

    def guess(self) -> cython.int:
        """The bound misses about half a move a card in the talon, and a quarter in the columns."""
        missed: cython.int = count(self.child_dealt) + count(self.child_dealt & self.talon)
        return POINTS_A_MOVE * self.child_bound + POINTS_A_MOVE // 4 * missed

    def _send_home(self, card: cython.int, tops: Cards) -> cython.int:
        self.move(card, going_home=True)
        crossed: Cards = self.crossed & ~bit(card)
        if self.up & ~tops & bit(card):  # its run crosses to its twin first
            run: Cards = pairs(builders(bit(card))) & self.built
            return self._offer(card, HOME, crossed ^ run, cost=2)
        return self._offer(card, HOME, crossed, cost=1)

    def _build(self, card: cython.int, tops: Cards) -> cython.int:
        self.move(card, going_home=False)
        if self.kings & bit(card):
            return self._offer(card, COLUMN, self.crossed, cost=1)
        straight: cython.int = lowest(bases(bit(card)))
        if tops & bit(straight):
            self._offer(card, straight, self.crossed, cost=1)
        if tops & bit(twin_of(straight)):
            self._offer(card, twin_of(straight), self.crossed | bit(card), cost=1)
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
        unmoved: Cards = self.child_dealt & ~self.talon
        built: Cards = self.child_up & ~unmoved
        tops: Cards = self.child_up & unmoved
        return count(built | unmoved) + self.knots.detours(unmoved, tops, built, self.child.at[2])

    def _talon_moves(self) -> cython.int:
        """A move for each card in the talon of `child`, and the draws that finish the pass.

        The waste's blocked cards cost more. Each is built before it goes home, or else there is a
        redeal and they are drawn again, with a card that they blocked.
        """
        size: cython.int = count(self.child_dealt & self.talon)
        draws: cython.int = self.draws_through(size - self.child_waste)
        blocked: cython.int = self.blocked.at[self.child_waste]
        return size + draws + min(blocked, 2 + blocked // self.turn)

    def _count_blocked(self) -> cython.void:
        """Fill in `blocked` for every child at once: its waste is a start of this talon."""
        beneath: Cards = 0
        waste: cython.int
        for waste in range(count(self.talon)):
            card: Cards = bit(self.turned.at[waste])
            is_blocked: cython.bint = (beneath & lower_in_suit(card)) != 0
            self.blocked.at[waste + 1] = self.blocked.at[waste] + is_blocked
            beneath |= card
