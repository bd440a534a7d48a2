"""The exact chance of the best play, where the whole tableau is face up.

A state is a row (see `heights`), the rank on the waste and a stock. Its *wins* are the orders of
that stock's ranks which the best play wins. All orders are equally likely, so the wins of drawing
are a plain sum over the ranks that may come. Nothing is pruned: most states can be reached, and to
count them all in order is far quicker than to look each one up.

A stock is its size and a tally that leaves out the *blanks*, which no card left can be played on.
To take them for one rank changes no share of wins. A *strip* holds a number of wins for each stock,
the smallest first. Strip 0 has the wins of drawing from the row in hand, strips 1 to 15 are spare
ones for each rank, and the rest hold what earlier rows have left for later ones.
"""

from math import prod

import cython
from cython.cimports.games.careful.golf.board import Board, number_of, one_of
from cython.cimports.games.careful.golf.heights import Heights
from cython.cimports.games.solvers.bits import Cards
from cython.cimports.games.solvers.fields import Word, field, halves, high_half
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

BLANK = 15  # a rank that is next to none
KEPT = 128  # so many of the largest stocks keep their wins, and serve for the next few draws


def states_of(board: Board) -> int:
    """What a reckoning costs: its rows times its stocks."""
    return Heights(board).rows * prod([copies + 1 for copies in _stock_of(board).values()])


def _stock_of(board: Board) -> dict[int, int]:
    copies = {rank: number_of(board.unseen, rank) for rank in range(1, 14) if board.fitting[rank]}
    return copies | {BLANK: board.draws - sum(copies.values())}


class Reckoner:
    def __init__(self, board: Board, meter: Meter) -> None:
        self.board, self.heights = board, Heights(board)
        self._list_draws(meter)
        self.keeps = min(self.stocks, KEPT)
        self.kept = Words(meter, self.heights.rows * self.keeps)
        self.strips = Words(meter, self._strip_after(self.heights.columns, 0))
        left: Cards = 0
        row: cython.longlong
        with cython.nogil:
            for row in range(self.heights.rows):
                self._count_wins(left, row)
                left = self.heights.following(left)

    def covers(self, board: Board) -> bool:
        """It has kept the wins of this board too."""
        remaining = [self.board.fitting[rank] & board.cards for rank in range(16)]
        return remaining == list(board.fitting) and self._place_kept(board) >= 0

    def chance(self, board: Board, left: Cards) -> float:
        """Of a draw from the board's stock, with these cards left. Row 0 wins every order."""
        place: cython.int = self._place_kept(board)
        wins: int = self.kept.at[self.heights.row(left) * self.keeps + place]
        orders: int = self.kept.at[place]
        return wins / orders

    def _place_kept(self, board: Board) -> int:
        number = self.numbers.get((board.draws, board.unseen & self.tallied), -1)
        return number - (self.stocks - self.keeps)

    def _list_draws(self, meter: Meter) -> None:
        """A draw is one word: the stock before it (32 bits), its rank (4) and the stock after."""
        copies = _stock_of(self.board)
        ones = {rank: 0 if rank == BLANK else one_of(rank) for rank in copies}
        stocks = [(0, 0)]
        for rank, one in ones.items():
            parts = [(some, some * one) for some in range(copies[rank] + 1)]
            stocks = [(size + some, tally + part) for size, tally in stocks for some, part in parts]
        self.numbers = {stock: number for number, stock in enumerate(sorted(stocks))}
        self.stocks, self.tallied = len(stocks), 15 * sum(ones.values())
        draws = [
            halves(before, (rank << 28) | after)
            for (size, tally), after in self.numbers.items()
            for rank, one in ones.items()
            if (before := self.numbers.get((size + 1, tally + one)))
        ]
        self.draws = Words(meter, len(draws))
        self.draws.load(draws)

    def _count_wins(self, left: Cards, row: cython.longlong) -> cython.void:
        # For each rank on the waste, where the strip of its best play starts, or 0 with no play.
        playing = cython.declare(cython.longlong[16], [0] * 16)
        column: cython.int
        for column in range(self.heights.columns):
            if self.heights.piles[column] & left:
                rank: cython.int = self.board.ranks[self.heights.top(left, column)]
                onward: cython.longlong = row - self.heights.strides[column]
                strip: cython.longlong = self._strip_after(column, onward)
                self._offer(playing, self.board.lower[rank], strip)
                self._offer(playing, self.board.higher[rank], strip)

        wins: cython.p_ulonglong = self.strips.at
        draws: cython.p_ulonglong = self.draws.at
        index: cython.longlong
        for index in range(self.stocks):
            wins[index] = 0
        wins[0] = not left  # an empty stock has one order
        for index in range(self.draws.size):
            draw: Word = draws[index]
            after: Word = field(draw, 0, 28)
            wins[high_half(draw)] += max(wins[after], wins[playing[field(draw, 28, 4)] + after])

        for column in range(self.heights.columns):
            if self.heights.piles[column] & ~left:
                rank = self.board.ranks[self.heights.last_played(left, column)]
                self._take_best(self._strip_after(column, row), 0, playing[rank])
        for index in range(self.keeps):
            self.kept.at[row * self.keeps + index] = wins[self.stocks - self.keeps + index]

    def _offer(
        self, playing: cython.p_longlong, rank: cython.int, strip: cython.longlong
    ) -> cython.void:
        """A rank's only play lends its strip. Only rivals need the spare one."""
        if playing[rank]:
            strip = self._take_best((rank + 1) * self.stocks, playing[rank], strip)
        playing[rank] = strip

    def _take_best(
        self, best: cython.longlong, one: cython.longlong, other: cython.longlong
    ) -> cython.longlong:
        wins: cython.p_ulonglong = self.strips.at
        stock: cython.longlong
        for stock in range(self.stocks):
            wins[best + stock] = max(wins[one + stock], wins[other + stock])
        return best

    def _strip_after(self, column: cython.int, row: cython.longlong) -> cython.longlong:
        """Where a row's wins start, just after a play from this column.

        They are read only a stride later. So each column goes round one strip more than its stride.
        """
        strip: cython.longlong = 16 + row % (self.heights.strides[column] + 1)
        lower: cython.int
        for lower in range(column):
            strip += self.heights.strides[lower] + 1
        return strip * self.stocks
