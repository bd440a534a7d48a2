"""Spider: build eight runs of one suit, from King to Ace, in ten half-hidden columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from games.cards import Card
from games.game import Game
from games.language import _, name_of, the
from games.moves import DRAW, Action, Move, shift
from games.table import (
    FOUNDATION,
    STOCK,
    Pile,
    Piles,
    Position,
    Slot,
    deal_rows,
    face_down,
    numbered,
    transfer,
)


def _follows(card: Card, base: Card) -> bool:
    return card.rank + 1 == base.rank and card.suit == base.suit


def run_length(column: Pile) -> int:
    """How many face-up cards at the end of a column go down in one suit."""
    cards = column.face_up
    length = min(1, len(cards))
    while length < len(cards) and _follows(cards[-length], cards[-length - 1]):
        length += 1
    return length


@dataclass(frozen=True, kw_only=True, eq=False)
class Spider(Game):
    family = "spider"
    kinds_to_clear = ("tableau", "stock")
    opening_score = 500

    suits: str  # the suit of each run, in the order of the unshuffled deck
    columns: int = 10
    rows_in_stock: int = 5

    @cached_property
    def ordered_deck(self) -> tuple[Card, ...]:
        return tuple(
            self.deck.cards[rank + suit] for suit in self.suits for rank in self.deck.ranks
        )

    @cached_property
    def foundations(self) -> tuple[str, ...]:
        return numbered(FOUNDATION, len(self.suits))

    def slots(self) -> list[Slot]:
        first = self.columns - len(self.foundations)
        return [
            *(Slot(f"t{x + 1}", "tableau", x, 1.25, "down") for x in range(self.columns)),
            *(Slot(name, "foundation", x, 0) for x, name in enumerate(self.foundations, first)),
            Slot(STOCK, "stock", 0, 0),
        ]

    def lay_out(self, cards: Sequence[Card]) -> Piles:
        dealt = len(cards) - self.rows_in_stock * self.columns
        heights = [len(range(column, dealt, self.columns)) for column in range(self.columns)]
        piles = deal_rows(iter(cards), heights, covered=True)
        return piles | dict.fromkeys(self.foundations, Pile()) | {STOCK: face_down(cards[dealt:])}

    def candidates(self, position: Position) -> Iterator[Move]:
        for source in self.tableau:
            longest = run_length(position.piles[source])
            for target in self.tableau if longest else ():
                column = position.piles[target]
                if not column.cards:
                    yield from (shift(source, target, length) for length in range(1, longest + 1))
                elif 1 <= (length := column.top.rank - position.piles[source].top.rank) <= longest:
                    yield shift(source, target, length)
        yield DRAW

    def objection(self, position: Position, move: Move) -> str | None:
        if move.action is Action.DRAW:
            empty = next((name for name in self.tableau if not position.piles[name].cards), None)
            reason = _("a row is dealt only when every column has a card, and {pile} is empty")
            return empty and reason.format(pile=empty)
        if move.action is Action.REDEAL:
            return _("{game} has only one pass through the stock").format(game=name_of(self))
        if move.action is Action.PAIR:
            return _("cards are not paired in {game}").format(game=name_of(self))
        if move.source not in self.tableau or move.target not in self.tableau:
            return _("cards only move between columns: a finished run leaves by itself")
        run, column = position.piles[move.source].cards[-move.length :], position.piles[move.target]
        for base, card in pairwise(run):
            if not _follows(card, base):
                reason = _("{base} and {card} are not a run of one suit")
                return reason.format(base=the(base), card=the(card))
        if column.cards and run[0].rank + 1 != column.top.rank:
            reason = _("{card} is not one below {base}")
            return reason.format(card=the(run[0]), base=the(column.top))
        return None

    def apply(self, piles: Piles, move: Move) -> None:
        if move.action is Action.SHIFT:
            transfer(piles, move.source, move.target, move.length)
            self._clear_finished_run(piles, move.target)
            return
        stock = list(piles[STOCK].cards)
        for name in self.tableau:
            piles[name] = piles[name].plus((stock.pop(),))
            self._clear_finished_run(piles, name)
        piles[STOCK] = Pile(tuple(stock), hidden=len(stock))

    def _clear_finished_run(self, piles: Piles, column: str) -> None:
        if run_length(piles[column]) == self.deck.top_rank:
            home = next(name for name in self.foundations if not piles[name].cards)
            transfer(piles, column, home, self.deck.top_rank)

    def points(self, before: Position, move: Move, after: Piles) -> int:
        finished = sum(after[name] != before.piles[name] for name in self.foundations)
        return 100 * finished - 1
