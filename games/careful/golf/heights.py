"""Numbers every tableau that face-up columns can be played down to.

A tableau's *row* is a number with a digit for each column: its height. So a play always leads to a
lower row, and a table that is filled in from row 0 finds what it needs already there.
"""

import cython
from cython.cimports.games.careful.golf.board import Board
from cython.cimports.games.solvers.bits import Cards, bit, count, lowest, only_lowest


class Heights:
    def __init__(self, board: Board) -> None:
        """The tallest column is the highest digit."""
        piles: dict[str, list[int]] = {}
        for card, name in enumerate(board.lookups.tableau.piles):
            if board.cards & bit(card):
                piles.setdefault(name, []).append(card)
        self.piles, self.strides, self.column_of = [0] * 16, [0] * 16, [0] * 64
        self.columns, self.rows = len(piles), 1
        for column, cards in enumerate(sorted(piles.values(), key=len)):
            self.strides[column] = self.rows
            self.rows *= len(cards) + 1
            for card in cards:
                self.piles[column] |= bit(card)
                self.column_of[card] = column

    def row(self, left: Cards) -> cython.longlong:
        row: cython.longlong = 0
        column: cython.int
        for column in range(self.columns):
            row += self.strides[column] * count(left & self.piles[column])
        return row

    def following(self, left: Cards) -> Cards:
        """The tableau of the next row."""
        column: cython.int
        for column in range(self.columns):
            if self.piles[column] & ~left:
                return left | only_lowest(self.piles[column] & ~left)
            left ^= self.piles[column]
        return left

    def top(self, left: Cards, column: cython.int) -> cython.int:
        """The free card of a column that is not empty."""
        return lowest(self.piles[column]) + count(left & self.piles[column]) - 1

    def last_played(self, left: Cards, column: cython.int) -> cython.int:
        """Of a column that has been played from."""
        return lowest(self.piles[column] & ~left)
