"""Plays any card that fits, from a tall column if it can, and now and then overlooks one."""

import cython
from cython.cimports.games.novices.clearing import Clearer
from cython.cimports.games.novices.novice import DRAWS
from cython.cimports.games.solvers.codes import rank_of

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
                gap: cython.int = abs(rank_of(self.top(pile)) - rank_of(self.top(self.waste)))
                if gap in (1, self.wrapping_gap):
                    self.offer(pile, self.waste, 1, appeal=50 + 25 * self.height[pile])
        if self.height[self.stock]:
            self.offer(DRAWS, 0, 0, appeal=1)
