"""Rules out states by counting ranks.

In a win each tableau card is played on a *leader*: a card of a neighbouring rank, which is on the
waste now, is yet to be drawn or is in the tableau too. No card leads twice. So there is no win once
any set of ranks has more cards in the tableau than there are cards to lead them.

Forty such sets (see `runs`) are counted at once, in the lanes of four words. A lane holds 32, plus
leaders, minus cards that need one: its top bit is set while there are enough.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, drop_lowest, lowest

from games.solvers.golf.lookups import Lookups
from games.solvers.golf.runs import lanes

TOP_BITS = cython.declare(cython.longlong, 0o40404040404040404040)  # two octal digits a lane


class Leaders:
    def __init__(self, lookups: Lookups, allowed: cython.int) -> None:
        """Count on no more than `allowed` draws."""
        if not cython.compiled:
            self.nets = [[0] * 4 for _ in range(16)]
            self.in_stock = [[0] * 4 for _ in range(64)]
        self.leads = lanes(lookups.game).leads
        self.needs = lanes(lookups.game).needs
        self.ranks = lookups.ranks
        for word in range(4):
            for rank in range(16):
                self.nets[rank][word] = self.leads[rank][word] - self.needs[rank][word]
            to_come: cython.longlong = TOP_BITS
            for drawn in range(allowed, -1, -1):
                self.in_stock[drawn][word] = to_come
                to_come += self.leads[lookups.turned[drawn]][word]

    def count_tableau(self, left: Cards) -> cython.void:
        """Count a set of cards, for `are_enough` to judge the steps from it."""
        total = cython.declare(cython.longlong[4], [0, 0, 0, 0])
        while left:
            rank: cython.int = self.ranks[lowest(left)]
            left = drop_lowest(left)
            for word in range(4):
                total[word] += self.nets[rank][word]
        self.in_tableau = total

    def are_enough(self, played: cython.int, drawn: cython.int) -> cython.bint:
        """After `drawn` draws and a card of the rank `played`, which can still lead."""
        enough: cython.longlong = TOP_BITS
        for word in range(4):
            enough &= self.in_tableau[word] + self.needs[played][word] + self.in_stock[drawn][word]
        return enough == TOP_BITS
