"""What the golf and pairs novices share: a tableau to clear, whose piles cover one another."""

import cython
from cython.cimports.games.novices.novice import NOWHERE, PILES, Novice

from games.families.golf import Golf
from games.families.pairs import Pairs
from games.table import Position


class Clearer(Novice):
    def __init__(self, game: Golf | Pairs, opening: Position) -> None:
        Novice.__init__(self, game, opening)
        covers = [[NOWHERE, NOWHERE] for _ in range(PILES)]
        for pile, names in enumerate(game.layout.covers.values()):
            for side, name in enumerate(names):
                covers[pile][side] = self.names.index(name)
        self.covers = covers

    def is_free(self, pile: cython.int) -> cython.bint:
        return self.height[pile] > 0 and not (
            self.height[self.covers[pile][0]] or self.height[self.covers[pile][1]]
        )

    def distance(self) -> cython.int:
        cards: cython.int = 0
        for pile in range(self.columns):
            cards += self.height[pile]
        return cards
