"""One up, one down: clear the tableau onto the waste, a neighbouring rank at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.cards import Card
from games.families.layouts import Layout
from games.game import Game
from games.language import _, name_of, the
from games.moves import DRAW, Action, Move, shift
from games.table import (
    STOCK,
    WASTE,
    Pile,
    Piles,
    Position,
    Slot,
    deal_rows,
    face_down,
    transfer,
    turn_stock,
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Golf(Game):
    family = "golf"

    layout: Layout
    wraps: bool = False  # the highest rank and the Ace are neighbours

    def are_neighbours(self, rank: int, other: int) -> bool:
        gap = abs(rank - other)
        return gap == 1 or (self.wraps and gap == self.deck.top_rank - 1)

    def slots(self) -> list[Slot]:
        return [*self.layout.slots, *self.layout.stock_and_waste()]

    def lay_out(self, cards: Sequence[Card]) -> Piles:
        undealt = iter(cards)
        piles = deal_rows(undealt, self.layout.heights)
        for name, pile in piles.items():
            if self.layout.covers[name]:
                piles[name] = face_down(pile.cards)
        waste = Pile((next(undealt),))
        return piles | {STOCK: face_down(list(undealt)), WASTE: waste}

    def candidates(self, position: Position) -> Iterator[Move]:
        yield from (shift(name, WASTE) for name in self.tableau)
        yield DRAW

    def objection(self, position: Position, move: Move) -> str | None:
        if move.action is Action.DRAW:
            return None
        if move.action is Action.REDEAL:
            return _("{game} has only one pass through the stock").format(game=name_of(self))
        if move.source not in self.tableau or move != shift(move.source, WASTE):
            return _("cards only go from the tableau to the waste, one at a time")
        card, top = position.piles[move.source].top, position.piles[WASTE].top
        if not self.are_neighbours(card.rank, top.rank):
            return _("{card} is not one above or below {top}").format(card=the(card), top=the(top))
        return None

    def apply(self, piles: Piles, move: Move) -> None:
        if move.action is Action.DRAW:
            turn_stock(piles)
            return
        transfer(piles, move.source, WASTE)
        for name, covers in self.layout.covers.items():
            if move.source in covers and not self.layout.is_covered(piles, name):
                piles[name] = Pile(piles[name].cards)
