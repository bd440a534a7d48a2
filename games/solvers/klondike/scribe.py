"""Writes out a Klondike search's steps, with the draws and crossings that they take for granted."""

from games.families.klondike import Klondike
from games.moves import DRAW, REDEAL
from games.solvers.building.steps import Scribe, is_base
from games.table import STOCK, WASTE, Position


class KlondikeScribe(Scribe):
    def __init__(self, game: Klondike, position: Position) -> None:
        super().__init__(game, position)
        self.turn = game.turn
        self.kings = range(len(game.ordered_deck) - 4, len(game.ordered_deck))
        self.pile_of |= dict.fromkeys(self.piles[STOCK], WASTE)

    def uncover(self, card: int, going_home: bool) -> None:
        source = self.pile_of[card]
        pile = self.piles[source]
        if source == WASTE:
            self._draw_to(card)
        elif going_home and pile[-1] != card:
            self.carry(pile[pile.index(card) + 1], self.pile_of[card ^ 1])

    def column_for(self, card: int) -> str:
        if card in self.kings:
            return super().column_for(card)
        columns = ((name, self.piles[name]) for name in self.game.tableau)
        return next(name for name, column in columns if column and is_base(column[-1], card))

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
