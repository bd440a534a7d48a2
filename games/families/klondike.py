"""Klondike: build on half-hidden columns, from a stock that goes round without limit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.cards import Card
from games.families.building import Building
from games.families.talon import redeal_objection
from games.language import _, name_of, rank_name, the
from games.moves import DRAW, REDEAL, Action, Move
from games.table import (
    FOUNDATION,
    STOCK,
    WASTE,
    Pile,
    Piles,
    Position,
    Slot,
    deal_rows,
    face_down,
    turn_stock,
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Klondike(Building):
    family = "klondike"
    opening_score = 0

    columns: int = 7
    turn: int = 1  # cards turned by one draw

    def slots(self) -> list[Slot]:
        waste = Slot(WASTE, "waste", 1, 0, "right" if self.turn > 1 else "none")
        return [*self._column_and_foundation_slots(), Slot(STOCK, "stock", 0, 0), waste]

    def lay_out(self, cards: Sequence[Card]) -> Piles:
        undealt = iter(cards)
        piles = deal_rows(undealt, range(1, self.columns + 1), covered=True)
        piles |= dict.fromkeys(self.foundations, Pile())
        return piles | {STOCK: face_down(list(undealt)), WASTE: Pile()}

    def candidates(self, position: Position) -> Iterator[Move]:
        for source in (*self.tableau, WASTE, *self.foundations):
            yield from self._shifts_from(position, source)
        yield from (DRAW, REDEAL)

    def objection(self, position: Position, move: Move) -> str | None:
        if move.action is Action.DRAW:
            return None
        if move.action is Action.REDEAL:
            return redeal_objection(position)
        if move.action is Action.PAIR:
            return _("cards are not paired in {game}").format(game=name_of(self))
        if move.target in self.tableau and not position.piles[move.target].cards:
            card, top_rank = position.piles[move.source].cards[-move.length], self.deck.top_rank
            if card.rank != top_rank:
                reason = _("only a {king} fills an empty column, not {card}")
                return reason.format(king=rank_name(self.deck.rank_name(top_rank)), card=the(card))
        return self._building_objection(position, move)

    def apply(self, piles: Piles, move: Move) -> None:
        if move.action is Action.DRAW:
            turn_stock(piles, self.turn)
        elif move.action is Action.REDEAL:
            piles[STOCK], piles[WASTE] = face_down(piles[WASTE].cards), Pile()
        else:
            self._shift(piles, move)

    def points(self, before: Position, move: Move, after: Piles) -> int:
        if move.action is Action.DRAW:
            return 0
        if move.action is Action.REDEAL:
            if self.turn == 1:
                return -100
            return -20 if before.redeals >= 2 else 0
        if move.source in self.foundations:
            return -15
        turned_up = before.piles[move.source].hidden - after[move.source].hidden
        placed = 10 if move.target == FOUNDATION else 5 if move.source == WASTE else 0
        return placed + 5 * turned_up
