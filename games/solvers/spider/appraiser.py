"""Guesses how far a state is from a win, as a sum that a shift changes in only a few terms.

Each run pays a *toll* for what it lies on. Each column has an *outlook*, a cost for its last card
or for having none, which knows the card that the column will be dealt. `weights` has the prices.
"""

import cython
from cython.cimports.games.solvers.codes import length_of, rank_of, source_of, target_of
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import Column, Rules, breaks, last_card, run_length
from cython.cimports.games.solvers.words import Words

from games.solvers.spider.weights import Stage, Weights

CARD_CODES = cython.declare(cython.int, 256)
HOPELESS = cython.declare(cython.int, 2000)  # far more than any shift saves


class Appraiser:
    def __init__(self, meter: Meter, rules: Rules, weights: Weights) -> None:
        self.rules = rules
        self.outlooks = Words(meter, CARD_CODES * rules.columns)
        self.move, self.unfinished = weights.move, weights.unfinished
        tolls = weights.tolls
        self.off_suit, self.grounded = tolls.off_suit, tolls.grounded
        self.broken, self.first_break = tolls.broken, tolls.first_break
        self.uphill, self.king = tolls.uphill, tolls.king

    def look_ahead(self, rows: cython.int, stage: Stage) -> None:
        """Work out the outlooks for a stage that has `rows` left in the stock."""
        occupied: cython.int = stage.occupied
        ace: cython.int = stage.ace
        wrong_card: cython.int = stage.wrong_card
        wrong_rank: cython.int = stage.wrong_rank
        index: cython.int
        card: cython.int
        for index in range(self.rules.columns):
            wanted: cython.int = self.rules.coming(rows, index) + 1 if rows else 0
            self.outlooks.at[CARD_CODES * index] = stage.empty
            for card in range(1, CARD_CODES):
                self.outlooks.at[CARD_CODES * index + card] = (
                    occupied
                    + ace * (rank_of(card) == 1)
                    + wrong_card * (card != wanted)
                    + wrong_rank * (rank_of(card) != rank_of(wanted))
                )

    def cost(self, state: cython.p_ulonglong) -> cython.int:
        total: cython.int = self.rules.cards_out(state) // self.rules.ranks * self.unfinished
        index: cython.int
        for index in range(self.rules.columns):
            column: Column = state[index]
            total += self._outlook(index, column)
            while column:
                head: cython.int = last_card(column) + run_length(column) - 1
                column = self.rules.beneath(column)
                total += self._toll(column, head)
        return total

    def change(self, state: cython.p_ulonglong, step: cython.int) -> cython.int:
        """What a shift would add to the cost."""
        origin: cython.int = source_of(step)
        goal: cython.int = target_of(step)
        length: cython.int = length_of(step)
        source: Column = state[origin]
        target: Column = state[goal]
        left: Column = self.rules.lift(source, length)
        head: cython.int = last_card(source) + length - 1

        change: cython.int = self._outlook(origin, left) - self._outlook(origin, source)
        change -= self._outlook(goal, target)
        if length == run_length(source):
            change -= self._toll(left, head)
        if head + 1 != last_card(target):
            return change + self._outlook(goal, source) + self._toll(target, head)
        if length + run_length(target) < self.rules.ranks:
            return change + self._outlook(goal, source)
        return change + self._finishing(state, goal)

    def _finishing(self, state: cython.p_ulonglong, index: cython.int) -> cython.int:
        """What it adds to the cost that a column's last run is finished and leaves."""
        cards_left: cython.int = self.rules.cards_out(state) - self.rules.ranks
        if state[self.rules.columns] and cards_left < self.rules.columns:
            return HOPELESS  # too few cards to deal the next row on
        left: Column = self.rules.beneath(state[index])
        king: cython.int = last_card(state[index]) + run_length(state[index]) - 1
        return self._outlook(index, left) - self._toll(left, king) - self.unfinished

    def _outlook(self, index: cython.int, column: Column) -> cython.int:
        return self.outlooks.at[CARD_CODES * index + last_card(column)]

    def _toll(self, column: Column, head: cython.int) -> cython.int:
        """What a run whose highest card is `head` pays for lying on `column`."""
        rank: cython.int = rank_of(head)
        if not column:
            return self.grounded if rank < self.rules.ranks else 0
        under: cython.int = rank_of(last_card(column))
        if rank + 1 == under:
            return self.off_suit
        return (
            self.broken
            + self.first_break * (breaks(column) == 0)
            + self.uphill * (rank >= under)
            + self.king * (rank == self.rules.ranks)
        )
