"""Decides whether a Klondike position can be won, with no regard for the length of the win.

The state is `table`'s two words. It forgets which twin a built card lies on: when one of two
face-up twins is bare, the run on the other can cross over, so either may be the bare one. Twins
have a bare card exactly when more of them are face up than there are cards built on them.
"""

import cython
from cython.cimports.games.solvers.building.cardsets import (
    Cards,
    bases,
    builders,
    next_home,
    pairs,
    safe_home,
    twins,
)
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.klondike.table import WASTE_SHIFT, Table
from cython.cimports.games.solvers.machine import bit, count_bits, lowest_bit


@cython.final
@cython.cclass
class VerdictSearch(Table):
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def expand(self) -> cython.int:
        self.read()
        loads: Cards = bases(self.built)
        bare: Cards = pairs(self.up) & ~pairs(loads) | self.up & twins(self.up) & ~(
            loads & twins(loads)
        )
        reached: Cards = self.reach()
        ready: Cards = next_home(self.home) & (self.up & bare | reached)
        safe: Cards = safe_home(self.home)
        forced: Cards = ready & safe & (self.deck if self.turn == 1 else self.up)
        if forced:
            return self._offer_each(bit(lowest_bit(forced)), HOME)

        fitting: Cards = builders(bare) | (self.kings if self.has_empty_column() else 0)
        returning: Cards = self.home & ~(self.home >> 4) & ~safe
        self._offer_each(fitting & (returning | reached | self.locked), COLUMN)
        return self._offer_each(ready, HOME)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def guess(self) -> cython.int:
        up: Cards = self.child.at[0]
        dealt: Cards = self.child.at[1] & self.deck
        return (
            1 * count_bits(up)
            + 2 * count_bits(dealt & self.talon_cards)
            + 8 * count_bits(dealt & ~self.talon_cards)
        )

    @cython.cfunc
    @cython.nogil
    def _offer_each(self, cards: Cards, target: cython.int) -> cython.int:
        while cards:
            card: cython.int = lowest_bit(cards)
            cards &= cards - 1
            self.move(card, target == HOME)
            waste: cython.int = self.child.at[1] >> WASTE_SHIFT
            if waste % self.turn == 0 or waste == count_bits(self.child.at[1] & self.talon_cards):
                self.child.at[1] = self.child.at[1] & self.deck
            self.offer(step(card, target), 1)
        return 0
