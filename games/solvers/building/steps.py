"""The steps of a search, and how they are written out as moves.

The searches know no piles. A step names a card and its target: another card, home, a cell, or any
column that takes it. A scribe follows the steps on a table of its own to find the piles' names.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import cython

from games.cards import ACE
from games.families.building import Building, foundation_of
from games.moves import Move, shift
from games.solvers.building.numbering import card_numbers, numbered_piles
from games.table import FOUNDATION, Position

HOME = 61
CELL = 62
COLUMN = 63

_shift = lru_cache(maxsize=4096)(shift)  # a move is slower to make than to look up


def step(card: cython.int, target: cython.int) -> cython.int:
    return card << 6 | target


class Scribe:
    """Writes one line."""

    def __init__(self, game: Building, position: Position, cells: Sequence[str] = ()) -> None:
        self.columns, self.cells = game.tableau, cells
        self.foundations = {
            number: foundation_of(card.suit)
            for card, number in card_numbers(game.deck).items()
            if card.rank == ACE
        }
        self.piles = numbered_piles(game, position)
        self.pile_of = {card: name for name, pile in self.piles.items() for card in pile}
        self.line: list[Move] = []

    def write(self, steps: Iterable[int]) -> tuple[Move, ...]:
        for code in steps:
            card, target = code >> 6, code & 63
            self.uncover(card, target == HOME)
            self.carry(card, self._pile_for(card, target), target == HOME)
        return tuple(self.line)

    def uncover(self, card: int, going_home: bool) -> None:
        """Make any moves that the step takes for granted."""

    def column_for(self, card: int) -> str:
        return self._first_empty(self.columns)

    def carry(self, card: int, target: str, going_home: bool = False) -> None:
        """Move a card and whatever lies on it."""
        source = self.pile_of[card]
        pile = self.piles[source]
        start = pile.index(card)
        run = pile[start:]
        del pile[start:]
        self.piles[target] += run
        for carried in run:
            self.pile_of[carried] = target
        self.line.append(_shift(source, FOUNDATION if going_home else target, len(run)))

    def _pile_for(self, card: int, target: int) -> str:
        if target == HOME:
            return self.foundations[card & 3]
        if target == CELL:
            return self._first_empty(self.cells)
        if target == COLUMN:
            return self.column_for(card)
        return self.pile_of[target]

    def _first_empty(self, names: Sequence[str]) -> str:
        return next(name for name in names if not self.piles[name])
