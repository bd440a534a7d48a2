"""The rule for face-up columns: the best play of a simpler game, which is solved whole.

In that game each drawn card goes back into the stock, and a few *stoppers* are mixed in, which lose
at once. They stand for the stock running out. So the stock never changes, and a state is only a row
(see `heights`) and the rank on the waste. A state's *worth* is its chance in that game.

A row has a word for each column: the worth of the best move just after a play from it. Its last
word is the worth of drawing.
"""

import cython
from cython.cimports.games.careful.golf.board import Board, number_of
from cython.cimports.games.careful.golf.heights import Heights
from cython.cimports.games.careful.golf.rollouts import Rollouts
from cython.cimports.games.solvers.bits import Cards, bit, drop_lowest, lowest
from cython.cimports.games.solvers.fields import Word
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

CLEARED = cython.declare(cython.ulonglong, 2**54)  # the worth of an empty tableau
STOPPERS = cython.declare(cython.ulonglong, 3)


class Forecast(Rollouts):
    def __init__(self, board: Board, meter: Meter) -> None:
        super().__init__(board)
        self.heights = Heights(board)
        self.copies = [number_of(board.unseen, rank) for rank in range(16)]
        self.width = self.heights.columns + 1
        self.table = Words(meter, self.heights.rows * self.width)
        left: Cards = 0
        row: cython.longlong
        with cython.nogil:
            for row in range(self.heights.rows):
                self._rate(left, row)
                left = self.heights.following(left)

    def _rate(self, left: Cards, row: cython.longlong) -> cython.void:
        playing = cython.declare(cython.ulonglong[16], [0] * 16)  # by the rank on the waste
        column: cython.int
        for column in range(self.heights.columns):
            if self.heights.piles[column] & left:
                rank: cython.int = self.board.ranks[self.heights.top(left, column)]
                worth: Word = self._playing(row, column)
                playing[self.board.lower[rank]] = max(playing[self.board.lower[rank]], worth)
                playing[self.board.higher[rank]] = max(playing[self.board.higher[rank]], worth)

        # A drawn card is passed over if to draw again is worth more, which raises that worth.
        drawing: Word = 0
        for _pass in range(2):
            total: Word = 0
            taken: Word = STOPPERS
            for rank in range(1, 14):
                copies: Word = self.copies[rank] * (playing[rank] > drawing)
                total += copies * playing[rank]
                taken += copies
            drawing = total // taken if left else CLEARED

        self.table.at[(row + 1) * self.width - 1] = drawing
        for column in range(self.heights.columns):
            if self.heights.piles[column] & ~left:
                rank = self.board.ranks[self.heights.last_played(left, column)]
                self.table.at[row * self.width + column] = max(drawing, playing[rank])

    def _playing(self, row: cython.longlong, column: cython.int) -> Word:
        return self.table.at[(row - self.heights.strides[column]) * self.width + column]

    def wins(self, left: Cards, top: cython.int) -> cython.bint:
        row: cython.longlong = self.heights.row(left)
        free: Cards = self.board.free(left)
        draws: cython.int = self.board.draws
        while left:
            best: Word = self.table.at[(row + 1) * self.width - 1] if draws else 0
            chosen: cython.int = -1
            playable: Cards = free & self.board.fitting[top]
            while playable:
                card: cython.int = lowest(playable)
                playable = drop_lowest(playable)
                worth: Word = self._playing(row, self.heights.column_of[card])
                if worth >= best:
                    best, chosen = worth, card
            if chosen >= 0:
                left ^= bit(chosen)
                free = (free | ((bit(chosen) >> 1) & self.board.beneath[chosen])) & left
                row -= self.heights.strides[self.heights.column_of[chosen]]
                top = self.board.ranks[chosen]
            elif draws:
                draws -= 1
                top = self.order[draws]
            else:
                return False
        return True
