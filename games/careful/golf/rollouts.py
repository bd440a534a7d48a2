"""Plays a position out many times by a quick rule, with the unseen cards in random orders.

The orders follow from the unseen ranks alone, so rival moves are tried on the same ones. A rule may
look at an unseen card only once it would show.
"""

from collections.abc import Sequence

import cython
from cython.cimports.games.careful.golf.board import Board, number_of
from cython.cimports.games.solvers.bits import Cards
from cython.cimports.games.solvers.dice import Dice


class Rollouts:
    """A subclass has the rule."""

    def shares(
        self, board: Board, starts: Sequence[tuple[int, int]], samples: cython.int
    ) -> list[float]:
        """For each set of cards and rank on the waste, the share of the orders that are won."""
        self.board = board
        ranks = [rank for rank in range(16) for _ in range(number_of(board.unseen, rank))]
        size: cython.int = len(ranks)
        dice: Dice = Dice()
        shares = []
        left: Cards
        top: cython.int
        for left, top in starts:
            self.order = ranks + [0] * (64 - size)
            dice.seed(board.unseen)
            won: cython.int = 0
            with cython.nogil:
                for _sample in range(samples):
                    dice.shuffle(self.order, size)
                    won += self.wins(left, top)
            shares.append(won / float(samples))
        return shares

    def wins(self, left: Cards, top: cython.int) -> cython.bint:
        return False
