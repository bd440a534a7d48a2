"""The rule for face-up columns: the best play of a simpler game, which is solved whole.

In that game each drawn card goes back into the stock, and a few *stoppers* are mixed in, which lose
at once. They stand for the stock running out. So the stock never changes, and a state is only the
heights of the columns and the rank on the waste. A state's *worth* is its chance in that game.

The table has a row for each set of heights. Word 0 is the worth of drawing. Word 1 + c is the
worth of the best move just after a card of column c was played.
"""

import cython
from cython.cimports.games.careful.golf.board import Board, number_of
from cython.cimports.games.careful.golf.rollouts import Rollouts
from cython.cimports.games.solvers.bits import Cards, bit, drop_lowest, lowest
from cython.cimports.games.solvers.fields import Word
from cython.cimports.games.solvers.golf.leaders import Leaders
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

from games.families.golf import Golf

CLEARED = cython.declare(cython.ulonglong, 2**54)  # the worth of an empty tableau


class Forecast(Rollouts):
    def __init__(self, game: Golf, meter: Meter) -> None:
        columns, height = len(game.tableau), game.layout.height
        self.columns, self.height = columns, height
        self.basis: Board = None
        strides = [(columns + 1) * (height + 1) ** column for column in range(columns + 1)]
        column_of = [min(card // height, columns) for card in range(64)]
        self.column_of = column_of
        self.strides = [strides[column] for column in column_of]
        self.table = Words(meter, strides[columns])
        self.stacked = sum([bit(card) for card in range(63) if (card + 1) % height])

    def worth(self, board: Board, left: Cards) -> float:
        """Of drawing with these cards left."""
        if self.basis is None or not self._covers(board):
            self.basis = board
            self.leaders = Leaders(board.lookups, 0)
            self.copies = [number_of(board.unseen, rank) for rank in range(16)]
            with cython.nogil:
                self._fill(self.columns - 1, 0, 0, 0)
        return self.table.at[self._row(left)] / float(CLEARED)

    def _covers(self, board: Board) -> cython.bint:
        """A row depends only on its own cards and the stock, so the table outlasts a play."""
        rank: cython.int
        for rank in range(16):
            if (self.basis.fitting[rank] & board.cards) != board.fitting[rank]:
                return False
        return board.unseen == self.basis.unseen

    def _row(self, left: Cards) -> cython.longlong:
        row: cython.longlong = 0
        while left:
            row += self.strides[lowest(left)]
            left = drop_lowest(left)
        return row

    def _fill(
        self, column: cython.int, left: Cards, free: Cards, row: cython.longlong
    ) -> cython.void:
        """Rate every choice of heights for the columns up to this one, the lowest first."""
        if column < 0:
            self._rate(left, free, row)
            return
        self._fill(column - 1, left, free, row)
        card: cython.int
        for card in range(column * self.height, (column + 1) * self.height):
            if self.basis.cards & bit(card):
                left |= bit(card)
                row += self.strides[card]
                self._fill(column - 1, left, free | bit(card), row)

    def _rate(self, left: Cards, free: Cards, row: cython.longlong) -> cython.void:
        table: cython.p_ulonglong = self.table.at
        playing = cython.declare(cython.ulonglong[16], [0] * 16)  # by the rank on the waste
        card: cython.int
        rank: cython.int
        while free:
            card = lowest(free)
            free = drop_lowest(free)
            worth: Word = table[row - self.strides[card] + 1 + self.column_of[card]]
            rank = self.basis.lower[self.basis.ranks[card]]
            playing[rank] = max(playing[rank], worth)
            rank = self.basis.higher[self.basis.ranks[card]]
            playing[rank] = max(playing[rank], worth)

        # A drawn card is passed over if to draw again is worth more, which raises that worth.
        drawing: Word = 0
        for _pass in range(2):
            total: Word = 0
            taken: Word = 0
            for rank in range(1, 14):
                copies: Word = self.copies[rank] * (playing[rank] > drawing)
                total += copies * playing[rank]
                taken += copies
            drawing = 4 * total // (4 * taken + self.stoppers)
        table[row] = drawing = drawing if left else CLEARED

        gone: Cards = self.basis.cards & ~left
        column: cython.int
        for column in range(self.columns):
            card = lowest((gone & ~(bit(column * self.height) - 1)) | bit(63))
            table[row + 1 + column] = max(drawing, playing[self.basis.ranks[card]])

    def wins(self, left: Cards, top: cython.int) -> cython.bint:
        table: cython.p_ulonglong = self.table.at
        row: cython.longlong = self._row(left)
        draws: cython.int = self.board.draws
        while left:
            # Columns lie side by side, so a card is free if the next bit is not of its column.
            playable: Cards = left & ~((left >> 1) & self.stacked) & self.board.fitting[top]
            best: Word = table[row] if draws else 0
            chosen: cython.int = -1
            while playable:
                card: cython.int = lowest(playable)
                playable = drop_lowest(playable)
                worth: Word = table[row - self.strides[card] + 1 + self.column_of[card]]
                if worth >= best:
                    best, chosen = worth, card
            if chosen >= 0:
                left ^= bit(chosen)
                row -= self.strides[chosen]
                top = self.board.ranks[chosen]
            elif draws:
                draws -= 1
                top = self.order[draws]
            else:
                return False
        return True
