"""Turns cards up where it can, plays from the waste, and gives up after two fruitless passes."""

import cython
from cython.cimports.games.novices.building import Builder
from cython.cimports.games.novices.novice import DRAWS, NOWHERE, REDEALS
from cython.cimports.games.solvers.codes import rank_of

from games.families.klondike import Klondike
from games.table import Position


class Beginner(Builder):
    def __init__(self, game: Klondike, opening: Position) -> None:
        Builder.__init__(self, game, opening)
        self.turn = game.turn

    def consider(self) -> cython.void:
        for pile in range(self.columns):
            if self.height[pile]:
                self.offer_home(pile)
                self._offer_run(pile, self.height[pile] - self.hidden[pile])
        if self.height[self.waste]:
            self.offer_home(self.waste)
            self._offer_run(self.waste, 1)
        talon: cython.int = self.height[self.stock] + self.height[self.waste]
        moves_a_pass: cython.int = talon // self.turn + 2
        if talon and self.idle <= 2 * moves_a_pass:
            self.offer(DRAWS if self.height[self.stock] else REDEALS, 0, 0, appeal=6)

    def _offer_run(self, pile: cython.int, length: cython.int) -> cython.void:
        appeal: cython.int = 30 + 100 * self.hidden[pile]
        self.offer_builds(pile, length, appeal)
        is_king: cython.bint = rank_of(self.cards[pile][self.height[pile] - length]) == self.ranks
        if is_king and (self.hidden[pile] or pile == self.waste):
            space: cython.int = self.empty_pile(0, self.columns)
            if space != NOWHERE:
                self.offer(pile, space, length, appeal)
