"""Plays a position out many times by a quick rule, with the unseen cards in random orders.

The orders follow from the unseen ranks alone, so rival moves are tried on the same ones. A rule may
look at an unseen card only once it would show.
"""

from collections.abc import Iterable

import cython
from cython.cimports.games.careful.golf.board import Board, number_of
from cython.cimports.games.solvers.bits import Cards
from cython.cimports.games.solvers.dice import Dice

from games.careful.golf.board import End


class Rollouts:
    """A subclass has the rule."""

    def __init__(self, board: Board) -> None:
        self.board = board

    def shares(self, ends: Iterable[End], samples: int) -> dict[End, float]:
        """The share of the orders that the rule wins from each end."""
        return {(left, top): self._count_wins(left, top, samples) / samples for left, top in ends}

    def _count_wins(self, left: Cards, top: cython.int, samples: cython.int) -> int:
        ranks = [rank for rank in range(16) for _ in range(number_of(self.board.unseen, rank))]
        size: cython.int = len(ranks)
        self.order = ranks + [0] * (64 - size)
        dice: Dice = Dice()
        dice.seed(self.board.unseen)
        won: cython.int = 0
        with cython.nogil:
            for _sample in range(samples):
                dice.shuffle(self.order, size)
                won += self.wins(left, top)
        return won

    def wins(self, left: Cards, top: cython.int) -> cython.bint:
        """Play one game, on the cards in `order`."""
        return False
