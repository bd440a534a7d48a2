"""Writes out a Klondike search's steps, with the draws and crossings that they take for granted."""

from games.families.klondike import Klondike
from games.moves import DRAW, REDEAL
from games.solvers.building.numbering import is_base
from games.solvers.building.steps import Scribe
from games.table import STOCK, WASTE, Position


class KlondikeScribe(Scribe):
    def __init__(self, game: Klondike, position: Position) -> None:
        super().__init__(game, position)
        self.turn = game.turn
        self.pile_of |= dict.fromkeys(self.piles[STOCK], WASTE)  # where they will be played from

    def uncover(self, card: int, going_home: bool) -> None:
        source = self.pile_of[card]
        pile = self.piles[source]
        if source == WASTE:
            self._draw_to(card)
        elif going_home and pile[-1] != card:
            twin = card ^ 1
            self.carry(pile[pile.index(card) + 1], self.pile_of[twin])

    def column_for(self, card: int) -> str:
        """A column that ends in one of the card's bases or, for a King, an empty one."""
        for name in self.columns:
            if (column := self.piles[name]) and is_base(column[-1], card):
                return name
        return super().column_for(card)

    def _draw_to(self, card: int) -> None:
        stock, waste = self.piles[STOCK], self.piles[WASTE]
        while not waste or waste[-1] != card:
            if stock:
                waste += stock[: -self.turn - 1 : -1]
                del stock[-self.turn :]
                self.line.append(DRAW)
            else:
                stock += waste[::-1]
                waste.clear()
                self.line.append(REDEAL)
