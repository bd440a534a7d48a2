"""Counts what a search spends, and stops it when its budget runs out or Ctrl-C is pressed."""

from math import inf
from time import monotonic

import cython

from games.solvers.outcome import UNLIMITED, Budget, OutOfBudget

if cython.compiled:
    from cython.cimports.cpython.exc import PyErr_CheckSignals

# A check takes the GIL, so checks are some milliseconds of work apart.
NODES_BETWEEN_CHECKS = 8192 if cython.compiled else 32
WORDS_IN_A_MEGABYTE = 2**17


class Meter:
    def __init__(self, budget: Budget) -> None:
        self.nodes = 0
        self.node_limit = UNLIMITED if budget.nodes is None else budget.nodes
        self.next_check = min(NODES_BETWEEN_CHECKS, self.node_limit + 1)
        self.deadline = inf if budget.seconds is None else monotonic() + budget.seconds
        self.free_words = budget.megabytes * WORDS_IN_A_MEGABYTE

    def spend(self) -> cython.int:
        """Pay for one node."""
        self.nodes += 1
        return self.check() if self.nodes >= self.next_check else 0

    def check(self) -> cython.int:
        if cython.compiled:
            PyErr_CheckSignals()
        if self.nodes > self.node_limit or monotonic() >= self.deadline:
            raise OutOfBudget
        self.next_check = min(self.nodes + NODES_BETWEEN_CHECKS, self.node_limit + 1)

    def reserve(self, words: cython.longlong) -> cython.int:
        """Pay for memory before it is allocated."""
        if words > self.free_words:
            raise OutOfBudget
        self.free_words -= words

    def refund(self, words: cython.longlong) -> cython.void:
        self.free_words += words
