"""What the building games share: columns go down in alternating colours, foundations up by suit."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from games.cards import ACE, Card
from games.game import Game
from games.language import _, the, the_rank
from games.moves import Move, shift
from games.table import FOUNDATION, Piles, Position, Slot, transfer


def foundation_of(suit: str) -> str:
    return FOUNDATION + suit.lower()


def builds_on(card: Card, base: Card) -> bool:
    return card.rank + 1 == base.rank and card.red != base.red


@dataclass(frozen=True, kw_only=True, eq=False)
class Building(Game):
    kinds_to_clear = ("tableau", "stock", "waste", "cell")

    columns: int

    @cached_property
    def foundations(self) -> tuple[str, ...]:
        return tuple(foundation_of(suit) for suit in self.deck.suits)

    def _column_and_foundation_slots(self) -> list[Slot]:
        first = self.columns - len(self.foundations)
        return [
            *(Slot(f"t{x + 1}", "tableau", x, 1.25, "down") for x in range(self.columns)),
            *(Slot(name, "foundation", x, 0) for x, name in enumerate(self.foundations, first)),
        ]

    def _shifts_from(self, position: Position, source: str) -> Iterator[Move]:
        """Candidates from one pile: home, to an empty column, or onto the rank above."""
        cards = position.piles[source].face_up
        if not cards:
            return
        yield shift(source, FOUNDATION)
        longest = len(cards) if source in self.tableau else 1
        for target in self.tableau:
            column = position.piles[target]
            if not column.cards:
                yield from (shift(source, target, length) for length in range(1, longest + 1))
            elif 1 <= (length := column.top.rank - cards[-1].rank) <= longest:
                yield shift(source, target, length)

    def _building_objection(self, position: Position, move: Move) -> str | None:
        """Why the cards do not fit on the foundation or column. An empty column takes any run."""
        run = position.piles[move.source].cards[-move.length :]
        if move.length > 1:
            if move.source not in self.tableau or move.target not in self.tableau:
                return _("several cards move together only from one column to another")
            for base, card in pairwise(run):
                if not builds_on(card, base):
                    reason = _("{base} and {card} are not a run")
                    return reason.format(base=the(base), card=the(card))
        if move.target == FOUNDATION:
            return self._foundation_objection(position, run[0])
        if move.target not in self.tableau:
            return _("cards cannot be put on the stock or the waste")
        column = position.piles[move.target]
        if column.cards and not builds_on(run[0], column.top):
            return _(
                "{card} does not go on {base}: "
                "a column goes down one rank at a time, in alternating colours"
            ).format(card=the(run[0]), base=the(column.top))
        return None

    def _foundation_objection(self, position: Position, card: Card) -> str | None:
        wanted = len(position.piles[foundation_of(card.suit)].cards) + ACE
        if card.rank < wanted:
            return _("{card} is already on its foundation").format(card=the(card))
        if card.rank > wanted:
            reason = _("{card} must wait: its foundation needs {rank}")
            return reason.format(card=the(card), rank=the_rank(self.deck.rank_name(wanted)))
        return None

    def _shift(self, piles: Piles, move: Move) -> None:
        suit = piles[move.source].top.suit
        target = foundation_of(suit) if move.target == FOUNDATION else move.target
        transfer(piles, move.source, target, move.length)
