"""Builds whatever fits, empties its cells when it can, and spends them on digging for low cards."""

import cython
from cython.cimports.games.novices.building import Builder
from cython.cimports.games.novices.novice import NOWHERE
from cython.cimports.games.solvers.codes import rank_of

from games.families.freecell import FreeCell
from games.table import Position

PATIENCE = cython.declare(cython.int, 150)  # moves: it can shuffle cards to and fro for ever


class Beginner(Builder):
    def __init__(self, game: FreeCell, opening: Position) -> None:
        Builder.__init__(self, game, opening)
        self.cells_end = len(self.names)
        self.first_cell = self.cells_end - game.cell_count

    def consider(self) -> cython.void:
        if self.played > PATIENCE:
            return
        space: cython.int = self.empty_pile(0, self.columns)
        room: cython.int = 1
        pile: cython.int
        for pile in range(self.first_cell, self.cells_end):
            room += not self.height[pile]
            if self.height[pile]:
                self.offer_home(pile)
                self.offer_builds(pile, 1, appeal=300)
                if space != NOWHERE:
                    self.offer(pile, space, 1, appeal=3 * rank_of(self.top(pile)))
        for pile in range(self.columns):
            if self.height[pile]:
                self._consider_column(pile, room, space)

    def _consider_column(
        self, pile: cython.int, room: cython.int, space: cython.int
    ) -> cython.void:
        self.offer_home(pile)
        length: cython.int = self.run_length(pile)
        urge: cython.int = self._urge_to_dig(pile)
        if length <= room * (1 if space == NOWHERE else 2):
            self.offer_builds(pile, length, appeal=100 + 5 * urge)
        if space != NOWHERE and length <= room and length < self.height[pile]:
            self.offer(pile, space, length, appeal=5 + urge)
        if room > 1 and (length == 1 or urge):
            self.offer(pile, self.empty_pile(self.first_cell, self.cells_end), 1, appeal=1 + urge)

    def _urge_to_dig(self, pile: cython.int) -> cython.int:
        """The nearer to the top lies a card that a foundation waits for, the stronger."""
        depth: cython.int
        for depth in range(1, min(4, self.height[pile])):
            if self.is_next(self.cards[pile][self.height[pile] - 1 - depth]):
                return 128 >> (2 * depth)  # 32, 8, 2
        return 0
