"""An easier game, in which every card of the talon is always at hand.

Every real win is a win of this game, so losing it is a proof. It finds the knots that run through
several kinds of card, and in a few thousand states, where the real game would try every order of
the talon against the same knot.

A state is the cards left. Talon cards of one rank are alike here, so only the first is ever taken,
and no two of them leave together, which could not help.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, bit, drop_lowest, lowest, only_lowest
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.pairs.pyramid import HOPELESS, Pyramid
from cython.cimports.games.solvers.states import States


class OpenTalon:
    def __init__(self, meter: Meter, pyramid: Pyramid) -> None:
        self.meter = meter
        self.pyramid = pyramid
        self.seen = States(meter, 1)

    def can_be_won(self) -> bool:
        with cython.nogil:
            won: cython.int = self._wins(self.pyramid.start)
        return bool(won)

    def _wins(self, left: Cards) -> cython.int:
        removals: cython.int = self.pyramid.fewest_removals(self.pyramid.by_kind(left))
        if not removals:
            return True
        known: cython.int = self.seen.count
        if removals >= HOPELESS or self.seen.add_word(left) < known:
            return False
        self.meter.spend()
        free: Cards = self.pyramid.free(left)
        while free:
            card: cython.int = lowest(free)
            in_talon: Cards = self.pyramid.partners[card] & left & ~self.pyramid.places
            mates: Cards = (self.pyramid.partners[card] & free) | only_lowest(in_talon)
            free = drop_lowest(free)
            while mates:
                if self._wins(left & ~(bit(card) | only_lowest(mates))):
                    return True
                mates = drop_lowest(mates)
        return False
