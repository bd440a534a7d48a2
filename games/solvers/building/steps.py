"""From a position to numbered cards, and from a search's steps back to moves.

The searches know no piles. A step names a card and its target, which is another card, home, a
cell or any column that takes it. A scribe follows the steps on a table of its own to name piles.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

import cython

from games.cards import ACE, Card, Deck
from games.families.building import Building
from games.moves import Move, shift
from games.table import FOUNDATION, Position

HOME = 61
CELL = 62
COLUMN = 63

_shift = lru_cache(maxsize=4096)(shift)  # making a move takes longer than finding it


def step(card: cython.int, target: cython.int) -> cython.int:
    return card << 6 | target


@cache
def card_numbers(deck: Deck) -> Mapping[Card, int]:
    """Each card's bit in a set of cards."""
    suits = sorted(deck.suits, key=lambda suit: suit not in deck.red_suits)
    return {card: 4 * (card.rank - ACE) + suits.index(card.suit) for card in deck.cards.values()}


def numbered_piles(game: Building, position: Position) -> dict[str, list[int]]:
    numbers = card_numbers(game.deck)
    return {name: [numbers[card] for card in pile.cards] for name, pile in position.piles.items()}


def card_set(numbers: Iterable[int]) -> int:
    cards: cython.ulonglong = 0
    one: cython.ulonglong = 1
    number: cython.int
    for number in numbers:
        cards |= one << number
    return cards


def is_base(base: int, card: int) -> bool:
    return base >> 1 == (card + 4 ^ 2) >> 1


class Scribe:
    def __init__(self, game: Building, position: Position, cells: Sequence[str] = ()) -> None:
        self.game, self.cells = game, cells
        self.piles = numbered_piles(game, position)
        self.pile_of = {card: name for name, pile in self.piles.items() for card in pile}
        self.homes = {
            number & 3: game.foundations[list(game.deck.suits).index(card.suit)]
            for card, number in card_numbers(game.deck).items()
            if card.rank == ACE
        }
        self.line: list[Move] = []

    def write(self, steps: Iterable[int]) -> list[Move]:
        for code in steps:
            card, target = code >> 6, code & 63
            self.uncover(card, target == HOME)
            self.carry(card, self._pile_for(card, target))
        return self.line

    def uncover(self, card: int, going_home: bool) -> None:
        """Make any moves that the step takes for granted."""

    def carry(self, card: int, target: str) -> None:
        """Move a card and whatever lies on it."""
        source = self.pile_of[card]
        pile = self.piles[source]
        start = pile.index(card)
        run = pile[start:]
        del pile[start:]
        self.piles[target] += run
        for carried in run:
            self.pile_of[carried] = target
        named = FOUNDATION if target in self.game.foundations else target
        self.line.append(_shift(source, named, len(run)))

    def _pile_for(self, card: int, target: int) -> str:
        if target == HOME:
            return self.homes[card & 3]
        if target == CELL:
            return next(name for name in self.cells if not self.piles[name])
        if target == COLUMN:
            return self.column_for(card)
        return self.pile_of[target]

    def column_for(self, card: int) -> str:
        return next(name for name in self.game.tableau if not self.piles[name])
