"""What lies on the table: piles of cards, and where each pile is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from games.cards import Card

STOCK = "s"
WASTE = "w"
FOUNDATION = "f"

SlotKind = Literal["tableau", "stock", "waste", "cell", "foundation"]
Fan = Literal["none", "down", "right"]


class Pile(NamedTuple):
    """Cards from the bottom up, of which the first `hidden` lie face down."""

    cards: tuple[Card, ...] = ()
    hidden: int = 0

    @property
    def top(self) -> Card:
        return self.cards[-1]

    @property
    def face_up(self) -> tuple[Card, ...]:
        return self.cards[self.hidden :]

    def plus(self, cards: tuple[Card, ...]) -> "Pile":
        return Pile(self.cards + cards, self.hidden)

    def minus(self, count: int = 1) -> "Pile":
        """The pile without its last cards. A card that this uncovers turns face up."""
        cards = self.cards[:-count]
        return Pile(cards, min(self.hidden, len(cards) - 1) if cards else 0)


Piles = dict[str, Pile]


class Position(NamedTuple):
    piles: Mapping[str, Pile]
    redeals: int = 0
    move_count: int = 0
    score: int | None = None


class Slot(NamedTuple):
    """Where a pile is drawn: its top left corner, in card widths and card heights."""

    id: str
    kind: SlotKind
    x: float
    y: float
    fan: Fan = "none"


def numbered(prefix: str, count: int) -> tuple[str, ...]:
    return tuple(f"{prefix}{number}" for number in range(1, count + 1))


def face_down(cards: Sequence[Card]) -> Pile:
    """A stock from which `cards` are turned in the order given."""
    return Pile(tuple(reversed(cards)), hidden=len(cards))


def deal_rows(cards: Iterator[Card], heights: Sequence[int], *, covered: bool = False) -> Piles:
    """Deal the tableau row by row. `covered` leaves only the last card of a column face up."""
    columns: list[list[Card]] = [[] for _ in heights]
    for row in range(max(heights)):
        for column, height in zip(columns, heights, strict=True):
            if row < height:
                column.append(next(cards))
    return {
        name: Pile(tuple(column), len(column) - 1 if covered else 0)
        for name, column in zip(numbered("t", len(heights)), columns, strict=True)
    }


def transfer(piles: Piles, source: str, target: str, count: int = 1) -> None:
    """Carry the last cards of one pile to another, keeping their order."""
    piles[target] = piles[target].plus(piles[source].cards[-count:])
    piles[source] = piles[source].minus(count)


def turn_stock(piles: Piles, count: int = 1) -> None:
    """Turn up to `count` cards, one after another, from a face-down stock onto the waste."""
    stock = piles[STOCK].cards
    left = stock[:-count]
    piles[STOCK] = Pile(left, hidden=len(left))
    piles[WASTE] = piles[WASTE].plus(stock[-count:][::-1])
