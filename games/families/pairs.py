"""Pairs: take a pyramid down by removing two free cards whose ranks make a fixed sum."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from games.cards import Card
from games.families.layouts import Layout
from games.families.talon import redeal_objection
from games.game import Game
from games.language import _, name_of, the
from games.moves import DRAW, REDEAL, Action, Move, pair, shift
from games.table import FOUNDATION, STOCK, WASTE, Pile, Piles, Position, Slot, deal_rows, transfer


@dataclass(frozen=True, kw_only=True, eq=False)
class Pairs(Game):
    family = "pairs"

    layout: Layout
    total: int  # a pair adds up to this, and a card of this rank leaves alone
    passes: int = 3

    def slots(self) -> list[Slot]:
        corner = max(self.layout.rows[-1])
        discards = Slot(FOUNDATION, "foundation", corner, 0)
        return [*self.layout.slots, *self.layout.stock_and_waste(), discards]

    def lay_out(self, cards: Sequence[Card]) -> Piles:
        undealt = iter(cards)
        piles = deal_rows(undealt, self.layout.heights)
        return piles | {STOCK: _stock(list(undealt)), WASTE: Pile(), FOUNDATION: Pile()}

    def free_piles(self, position: Position) -> list[str]:
        return [
            name
            for name in (*self.tableau, STOCK, WASTE)
            if position.piles[name].cards and not self.layout.is_covered(position.piles, name)
        ]

    def candidates(self, position: Position) -> Iterator[Move]:
        free = self.free_piles(position)
        yield from (shift(name, FOUNDATION) for name in free)
        yield from (pair(one, other) for one, other in combinations(free, 2))
        yield from (DRAW, REDEAL)

    def objection(self, position: Position, move: Move) -> str | None:
        if move.action is Action.DRAW:
            return None
        if move.action is Action.REDEAL:
            if position.redeals >= self.passes - 1:
                reason = _("{game} has only {count} passes through the stock")
                return reason.format(game=name_of(self), count=self.passes)
            return redeal_objection(position)
        if move.action is Action.PAIR:
            return self._removal_objection(position, move.source, move.target)
        if move.target != FOUNDATION or move.length > 1:
            reason = _("cards do not change piles here: remove two that add up to {total}")
            return reason.format(total=self.total)
        return self._removal_objection(position, move.source)

    def _removal_objection(self, position: Position, *names: str) -> str | None:
        cards = []
        for name in names:
            if name == FOUNDATION:
                return _("a removed card is out of the game")
            if not position.piles[name].cards:
                return _("there is no card on {pile}").format(pile=name)
            cards.append(position.piles[name].top)
            if self.layout.is_covered(position.piles, name):
                return _("{card} is still covered").format(card=the(cards[-1]))
        reached = sum(card.rank for card in cards)
        if reached == self.total:
            return None
        if len(cards) == 1:
            reason = _("{card} needs a partner to make {total}")
            return reason.format(card=the(cards[0]), total=self.total)
        reason = _("{card} and {other} add up to {sum}, not {total}")
        return reason.format(card=the(cards[0]), other=the(cards[1]), sum=reached, total=self.total)

    def apply(self, piles: Piles, move: Move) -> None:
        if move.action is Action.DRAW:
            transfer(piles, STOCK, WASTE)
        elif move.action is Action.REDEAL:
            piles[STOCK], piles[WASTE] = _stock(piles[WASTE].cards), Pile()
        else:
            transfer(piles, move.source, FOUNDATION)
            if move.action is Action.PAIR:
                transfer(piles, move.target, FOUNDATION)


def _stock(cards: Sequence[Card]) -> Pile:
    """A stock whose next card lies face up."""
    return Pile(tuple(reversed(cards)), hidden=len(cards) - 1)
