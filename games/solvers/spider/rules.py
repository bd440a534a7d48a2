"""Spider's rules on words.

A state is one word for each column, and then the number of rows left in the stock. A card is a
byte (see `code_of`). A column is a stack of runs, and its word describes the last run:

    bits  0-7    the run's last card
    bits  8-11   its length
    bits 12-19   the column's *breaks*: cards that lie on anything but the next rank up
    bits 20-27   how many runs lie under the last
    bits 28-35   how many cards do
    bits 36-63   the column that those make, by its number in `covered`

An empty column is zero, and equal columns are equal words. Being face down needs no bit. All that
it does is keep a card out of the run above it, so each such card starts as a run of its own.

To a player who is `blind`, each face-down card is `UNSEEN`, which nothing joins. A state with one
at the end of a column has no shifts to list until `turn_up` has said what it is.

A step is `DRAW`, which is zero, or a `shift_step`.
"""

from functools import cache

import cython
from cython.cimports.games.solvers.bits import bit
from cython.cimports.games.solvers.codes import (
    code_of,
    length_of,
    rank_of,
    shift_step,
    source_of,
    target_of,
)
from cython.cimports.games.solvers.fields import Word, field, wrap
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.cards import Card
from games.families.spider import Spider
from games.table import STOCK, Position

if not cython.compiled:
    Column = int

DRAW = 0
UNSEEN = 15


def last_card(column: Column) -> cython.int:
    return field(column, 0, 8)


def run_length(column: Column) -> cython.int:
    return field(column, 8, 4)


def breaks(column: Column) -> cython.int:
    return field(column, 12, 8)


def _runs(column: Column) -> Word:
    return field(column, 20, 8) + (column != 0)


def height(column: Column) -> Word:
    return field(column, 28, 8) + run_length(column)


def _last_rank(column: Column) -> cython.int:
    return rank_of(last_card(column))


def _lengthened(column: Column, cards: cython.int) -> Column:
    """Its run is that many cards longer, and so ends that many ranks lower."""
    return column + cards * bit(8) - cards


@cache
def codes_in(game: Spider) -> dict[Card, int]:
    return {card: code_of(game.suits.index(card.suit), card.rank) for card in game.ordered_deck}


class Rules:
    """`start` is the state of the position that it was made from."""

    def __init__(self, meter: Meter, game: Spider, position: Position, blind: bool = False) -> None:
        self.columns, self.ranks = game.columns, game.deck.top_rank
        self.covered = States(meter, 1)
        self.covered.add_word(0)  # the empty column is number 0
        self.steps = Words(meter, self.columns * self.columns * self.ranks)

        codes = codes_in(game)
        stock = position.piles[STOCK].cards
        self.stock = Words(meter, max(1, len(stock)))
        self.stock.load([UNSEEN if blind else codes[card] for card in stock])
        columns = []
        for pile in (position.piles[name] for name in game.tableau):
            column: Column = 0
            for card in pile.cards[: pile.hidden]:
                column = self._cover(column, UNSEEN if blind else codes[card], 1)
            for card in pile.face_up[:1]:
                column = self._cover(column, codes[card], 1)
            for card in pile.face_up[1:]:
                column = self.lay(column, codes[card], 1)
            columns.append(column)
        self.start = (*columns, len(stock) // self.columns)

    def beneath(self, column: Column) -> Column:
        """The column without its last run."""
        return self.covered.rows.at[field(column, 36, 28)]  # each row is one word

    def lift(self, column: Column, length: cython.int) -> Column:
        """The column without the last `length` cards of its run."""
        if length == run_length(column):
            return self.beneath(column)
        return _lengthened(column, -length)

    def turn_up(self, column: Column, card: cython.int) -> Column:
        """The column with `card` in place of the unseen one that it ends in."""
        return self.lay(self.beneath(column), card, 1)

    def coming(self, rows: cython.int, index: cython.int) -> cython.int:
        """The card that a column is dealt when the stock has `rows` left."""
        return self.stock.at[rows * self.columns - 1 - index]

    def list_shifts(self, state: cython.p_ulonglong, any_order: cython.bint) -> cython.int:
        """Write the legal shifts into `steps`, and count them.

        With `any_order`, leave out those that differ from another, or from doing nothing, only in
        the order of the columns: all into a second empty column, and a whole column into the first.
        """
        count: cython.int = 0
        has_had_empty: cython.bint = False
        length: cython.int
        for target in range(self.columns):
            if state[target]:
                for source in range(self.columns):
                    length = _last_rank(state[target]) - _last_rank(state[source])
                    # Always written, and kept only if legal: a branch here is hard to predict.
                    self.steps.at[count] = shift_step(source, target, wrap(length, 16))
                    count += (length > 0) & (length <= run_length(state[source]))
            elif not (any_order and has_had_empty):
                has_had_empty = True
                for source in range(self.columns):
                    stays: cython.int = any_order and _runs(state[source]) == 1
                    for length in range(1, run_length(state[source]) + 1 - stays):
                        self.steps.at[count] = shift_step(source, target, length)
                        count += 1
        return count

    def can_draw(self, state: cython.p_ulonglong) -> cython.bint:
        """Neither a column nor the stock is empty."""
        for index in range(self.columns + 1):
            if not state[index]:
                return False
        return True

    def allows(self, state: cython.p_ulonglong, step: cython.int) -> cython.bint:
        if step == DRAW:
            return self.can_draw(state)
        source: Column = state[source_of(step)]
        target: Column = state[target_of(step)]
        return (
            source_of(step) != target_of(step)
            and 0 < length_of(step) <= run_length(source)
            and (not target or _last_rank(source) + length_of(step) == _last_rank(target))
        )

    def play(self, state: cython.p_ulonglong, step: cython.int) -> cython.int:
        """Make a legal step in place."""
        index: cython.int
        if step == DRAW:
            for index in range(self.columns):
                state[index] = self.lay(state[index], self.coming(state[self.columns], index), 1)
            state[self.columns] -= 1
            return 0
        source: Column = state[source_of(step)]
        index = target_of(step)
        state[index] = self.lay(state[index], last_card(source), length_of(step))
        state[source_of(step)] = self.lift(source, length_of(step))
        return 0

    def is_won(self, state: cython.p_ulonglong) -> cython.bint:
        for index in range(self.columns + 1):
            if state[index]:
                return False
        return True

    def cards_out(self, state: cython.p_ulonglong) -> cython.int:
        """How many cards are in the columns."""
        cards: cython.int = 0
        for index in range(self.columns):
            cards += height(state[index])
        return cards

    def fewest_moves(self, state: cython.p_ulonglong) -> cython.int:
        """Moves that the state cannot be won in less than. Zero only if it is won.

        The runs have to be joined until only whole ones are left. A shift joins at most one pair,
        and a draw at most as many as it adds.
        """
        rows: cython.int = state[self.columns]
        cards: cython.int = self.cards_out(state) + rows * self.columns
        runs: cython.int = 0
        for index in range(self.columns):
            runs += _runs(state[index])
        return rows + max(0, runs - cards // self.ranks)

    def lay(self, column: Column, card: cython.int, length: cython.int) -> Column:
        """The column with a run that ends in `card` laid on it. A run that this finishes leaves."""
        if card + length != last_card(column):
            return self._cover(column, card, length)
        if run_length(column) + length == self.ranks:
            return self.beneath(column)
        return _lengthened(column, length)

    def _cover(self, column: Column, card: cython.int, length: cython.int) -> Column:
        """The column with a separate run on it."""
        is_break: cython.bint = column != 0 and rank_of(card) + length != _last_rank(column)
        number: Word = self.covered.add_word(column)
        under: Word = (number << 36) | (height(column) << 28) | (_runs(column) << 20)
        return under | ((breaks(column) + is_break) << 12) | (length << 8) | card
