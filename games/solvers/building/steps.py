"""The steps of a search, and how they are written out as moves.

The searches know no piles. A step names a card and its target: another card, home, a cell, or any
column that takes it. A scribe follows the steps on a table of its own to find the piles' names.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import cython
from cython.cimports.games.solvers.codes import shift_step

from games.cards import ACE
from games.families.building import Building, foundation_of
from games.moves import Move, shift
from games.solvers.building.numbering import card_numbers
from games.table import FOUNDATION

NO_CARD, HOME, CELL, COLUMN = range(60, 64)  # numbers that no card has
FIRST_COLUMN = 4  # the number of its pile


def step(card: cython.int, target: cython.int) -> cython.int:
    return 64 * card + target


class Scribe:
    """Writes one line. It numbers the piles: four foundations, the columns, then the others."""

    def __init__(
        self, game: Building, piles: Mapping[str, list[int]], others: Sequence[str]
    ) -> None:
        self.names, self.known_moves = _notation(game, others)
        self.first_other = FIRST_COLUMN + game.columns
        self.line: list[Move] = []
        if not cython.compiled:
            self.top, self.under, self.pile_of = [0] * 64, [0] * 64, [0] * 64
        pile: cython.int
        card: cython.int
        for pile, name in enumerate(self.names):
            self.top[pile] = NO_CARD
            for card in piles[name]:
                self.under[card], self.pile_of[card] = self.top[pile], pile
                self.top[pile] = card

    def write(self, steps: Iterable[int]) -> tuple[Move, ...]:
        code: cython.int
        for code in steps:
            card, target = code // 64, code % 64
            self.uncover(card, target == HOME)
            self.carry(card, self._pile_for(card, target))
        return tuple(self.line)

    def uncover(self, card: cython.int, going_home: cython.bint) -> cython.void:
        """Make any moves that the step takes for granted."""

    def column_for(self, card: cython.int) -> cython.int:
        return self._first_empty(FIRST_COLUMN)

    def carry(self, card: cython.int, target: cython.int) -> cython.void:
        """Move a card and whatever lies on it."""
        source: cython.int = self.pile_of[card]
        carried: cython.int = self.top[source]
        length: cython.int = 0
        while carried != self.under[card]:
            self.pile_of[carried] = target
            carried = self.under[carried]
            length += 1
        self.under[card] = self.top[target]
        self.top[target] = self.top[source]
        self.top[source] = carried
        self.line.append(self._move(source, target, length))

    def _move(self, source: cython.int, target: cython.int, length: cython.int) -> Move:
        key = shift_step(source, target, length)
        if key not in self.known_moves:
            target_name = FOUNDATION if target < FIRST_COLUMN else self.names[target]
            self.known_moves[key] = shift(self.names[source], target_name, length)
        return self.known_moves[key]

    def _pile_for(self, card: cython.int, target: cython.int) -> cython.int:
        if target == HOME:
            return card % 4  # its suit
        if target == CELL:
            return self._first_empty(self.first_other)
        if target == COLUMN:
            return self.column_for(card)
        return self.pile_of[target]

    def _first_empty(self, pile: cython.int) -> cython.int:
        while self.top[pile] != NO_CARD:
            pile += 1
        return pile


@cache
def _notation(game: Building, others: Sequence[str]) -> tuple[tuple[str, ...], dict[int, Move]]:
    """The piles' names by number, and a store of moves, which are slower to make than to find."""
    numbers = card_numbers(game.deck)
    aces = {numbers[code]: card for code, card in game.deck.cards.items() if card.rank == ACE}
    foundations = [foundation_of(aces[number].suit) for number in range(4)]
    return (*foundations, *game.tableau, *others), {}
