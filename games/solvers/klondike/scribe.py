"""Writes out a Klondike search's steps, with the draws and crossings that they take for granted."""

import cython
from cython.cimports.games.solvers.building.cardsets import is_base, twin_of
from cython.cimports.games.solvers.building.steps import FIRST_COLUMN, NO_CARD, Scribe

from games.families.klondike import Klondike
from games.moves import DRAW, REDEAL
from games.solvers.building.numbering import numbered_piles
from games.table import STOCK, WASTE, Position


class KlondikeScribe(Scribe):
    """The waste is its one other pile. A card of the talon is put there just as it is played."""

    def __init__(self, game: Klondike, position: Position) -> None:
        piles = numbered_piles(game, position)
        Scribe.__init__(self, game, piles, (WASTE,))
        self.stock, self.waste, self.turn = piles[STOCK], piles[WASTE], game.turn
        for card in self.stock:
            self.pile_of[card] = self.first_other

    def uncover(self, card: cython.int, going_home: cython.bint) -> cython.void:
        source: cython.int = self.pile_of[card]
        if source == self.first_other:
            self._draw_to(card)
            self.top[source], self.under[card] = self.waste.pop(), NO_CARD
        elif going_home and self.top[source] != card:
            load: cython.int = self.top[source]
            while self.under[load] != card:
                load = self.under[load]
            self.carry(load, self.pile_of[twin_of(card)])

    def column_for(self, card: cython.int) -> cython.int:
        """A column that ends in one of the card's bases or, for a King, an empty one."""
        for column in range(FIRST_COLUMN, self.first_other):
            if is_base(self.top[column], card):
                return column
        return Scribe.column_for(self, card)

    def _draw_to(self, card: int) -> None:
        while not self.waste or self.waste[len(self.waste) - 1] != card:
            if self.stock:
                self.waste += [self.stock.pop() for _ in range(min(self.turn, len(self.stock)))]
                self.line.append(DRAW)
            else:
                self.stock, self.waste = self.waste[::-1], []
                self.line.append(REDEAL)
