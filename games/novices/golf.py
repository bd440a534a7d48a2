"""Plays any card that fits, from a tall column if it can, and now and then overlooks one."""

import cython
from cython.cimports.games.novices.clearing import Clearer
from cython.cimports.games.novices.novice import DRAWS, RANK

from games.families.golf import Golf
from games.table import Position


class Beginner(Clearer):
    def __init__(self, game: Golf, opening: Position) -> None:
        Clearer.__init__(self, game, opening)
        self.wrapping_gap = self.ranks - 1 if game.wraps else 1

    def consider(self) -> cython.void:
        if not self.distance():
            return
        pile: cython.int
        for pile in range(self.columns):
            if self.is_free(pile):
                gap: cython.int = abs((self.top(pile) & RANK) - (self.top(self.waste) & RANK))
                if gap in (1, self.wrapping_gap):
                    self.offer(pile, self.waste, 1, 50 + 25 * self.height[pile])
        if self.height[self.stock]:
            self.offer(DRAWS, 0, 0, 1)

    def make(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        self.carry(self.stock if source == DRAWS else source, self.waste, 1)
