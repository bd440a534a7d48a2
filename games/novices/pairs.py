"""Takes any pair that it sees, and likes best those that take most from the pyramid."""

import cython
from cython.cimports.games.novices.clearing import Clearer
from cython.cimports.games.novices.novice import DRAWS, REDEALS
from cython.cimports.games.solvers.codes import rank_of

from games.families.pairs import Pairs
from games.table import FOUNDATION, Position


class Beginner(Clearer):
    def __init__(self, game: Pairs, opening: Position) -> None:
        Clearer.__init__(self, game, opening)
        self.total, self.passes, self.pairs_cards = game.total, game.passes, True
        self.discards = self.names.index(FOUNDATION)

    def consider(self) -> cython.void:
        if not self.distance():
            return
        free = cython.declare(cython.int[32], [0] * 32)
        count: cython.int = 0
        pile: cython.int
        for pile in range(self.discards):
            if not self.is_free(pile):
                continue
            lacking: cython.int = self.total - rank_of(self.top(pile))
            if not lacking:
                self.offer(pile, self.discards, 1, appeal=1000)
            for index in range(count):
                if rank_of(self.top(free[index])) == lacking:
                    appeal: cython.int = 100 if free[index] < self.columns else 4
                    self.offer(free[index], pile, 1, appeal=300 if pile < self.columns else appeal)
            free[count] = pile
            count += 1
        if self.height[self.stock]:
            self.offer(DRAWS, 0, 0, appeal=4)
        elif self.height[self.waste] and self.redeals < self.passes - 1:
            self.offer(REDEALS, 0, 0, appeal=4)

    def make(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        if source in (DRAWS, REDEALS):
            Clearer.make(self, source, target, length)
            return
        self.carry(source, self.discards, 1)
        if target != self.discards:
            self.carry(target, self.discards, 1)
