"""The exact chance of the best play, where the whole tableau is face up.

A state is a player who is about to draw. It is two words: the cards left above the number of draws
left (6 bits), and a tally of the stock. The tally leaves out the *blanks*, which no card left can
be played on: they are all alike. A state's note is its chance, out of `CERTAIN`.
"""

import cython
from cython.cimports.games.careful.golf.board import Board, number_of, one_of
from cython.cimports.games.solvers.bits import Cards, bit, drop_lowest, lowest
from cython.cimports.games.solvers.fields import Word
from cython.cimports.games.solvers.golf.leaders import Leaders
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States

CERTAIN = cython.declare(cython.int, 2**30)


class Reckoner:
    def __init__(self, board: Board, meter: Meter) -> None:
        self.board = board
        self.leaders = Leaders(board.lookups, 0)
        self.meter = meter
        self.states = States(meter, 2, 1)

    def chance(self, left: Cards, top: cython.int) -> float:
        """With the board's stock. It raises `OutOfBudget` if there is too much to reckon."""
        free: Cards = self.board.free(left)
        with cython.nogil:
            chance: cython.int = self._playing(left, free, top, self.board.unseen, self.board.draws)
        return chance / float(CERTAIN)

    def _playing(
        self, left: Cards, free: Cards, top: cython.int, stock: Word, draws: cython.int
    ) -> cython.int:
        if not left:
            return CERTAIN
        self.meter.spend()
        best: cython.int = 0
        playable: Cards = free & self.board.fitting[top]
        while playable and best < CERTAIN:
            card: cython.int = lowest(playable)
            playable = drop_lowest(playable)
            rest: Cards = left ^ bit(card)
            rank: cython.int = self.board.ranks[card]
            best = max(best, self._playing(rest, self.board.free(rest), rank, stock, draws))
        if draws and best < CERTAIN:
            best = max(best, self._drawing(left, free, stock, draws))
        return best

    def _drawing(self, left: Cards, free: Cards, stock: Word, draws: cython.int) -> cython.int:
        rank: cython.int
        for rank in range(1, 14):
            if not (left & self.board.fitting[rank]):
                stock -= number_of(stock, rank) * one_of(rank)
        state = cython.declare(cython.ulonglong[2], [(left << 6) | draws, stock])
        known: cython.int = self.states.count
        number: cython.int = self.states.add(state)
        if number < known:
            return self.states.note(number, 0)
        if not self.leaders.are_enough_in(left, stock):
            return 0
        total: cython.longlong = 0
        blanks: cython.longlong = draws
        for rank in range(1, 14):
            copies: cython.longlong = number_of(stock, rank)
            if copies:
                total += copies * self._playing(left, free, rank, stock - one_of(rank), draws - 1)
                blanks -= copies
        if blanks:
            total += blanks * self._playing(left, free, 0, stock, draws - 1)
        chance: cython.int = max(total // draws, min(total, 1))  # however slim, it is not none
        self.states.set_note(number, 0, chance)
        return chance
