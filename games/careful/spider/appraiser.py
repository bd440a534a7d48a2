"""Guesses how bad a table is from its face-up cards. `weights` has the prices.

Its states are those of the solver's `rules`, made blind. The *cost* is a sum over the columns, so
a shift changes only two terms. The *prospects* take in the whole table, and count against it.
"""

from typing import Any

import cython
from cython.cimports.games.solvers.bits import bit
from cython.cimports.games.solvers.codes import rank_of
from cython.cimports.games.solvers.fields import Word, field, high_half, scramble, wrap
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import UNSEEN, Column, Rules, last_card, run_length
from cython.cimports.games.solvers.words import Words

from games.careful.spider.weights import Prices

# Costs are kept, and shares are taken, above this. C and Python treat negative numbers differently.
FLOOR = cython.declare(cython.int, 2**20)
REMEMBERED = cython.declare(cython.int, 2048)


def head_rank(column: Column) -> cython.int:
    """Of the highest card of the last run."""
    return rank_of(last_card(column)) + run_length(column) - 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _share(price: cython.int, part: cython.int, whole: cython.int) -> cython.int:
    return (price * part + FLOOR * whole) // whole - FLOOR


class Appraiser:
    def __init__(self, meter: Meter, rules: Rules, prices: Prices) -> None:
        self.rules = rules
        self.price: Any = prices._asdict() if cython.compiled else prices
        self.known = Words(meter, 2 * REMEMBERED)  # each is a column and then its cost
        self.known.at[1] = FLOOR  # an empty column is zero, so it is known from the start

    def cost(self, state: cython.p_ulonglong) -> cython.int:
        total: cython.int = 0
        index: cython.int
        for index in range(self.rules.columns):
            total += self.column_cost(state[index])
        cards: cython.int = state[self.rules.columns] * self.rules.columns
        cards += self.rules.cards_out(state)
        return total + cards // self.rules.ranks * self.price.unfinished

    def column_cost(self, column: Column) -> cython.int:
        place: cython.int = 2 * wrap(high_half(scramble(column)), REMEMBERED)
        if self.known.at[place] != column:
            self.known.at[place] = column
            self.known.at[place + 1] = FLOOR + self._work_out(column)
        return cython.cast(cython.int, self.known.at[place + 1]) - FLOOR

    def prospects(self, state: cython.p_ulonglong, unseen: Words) -> cython.int:
        """`unseen` counts the unseen cards of each rank, after their total."""
        wanted: Word = 0  # a bit for each rank that some column takes
        has_space: cython.bint = False
        welcome: cython.int = 0
        index: cython.int
        for index in range(self.rules.columns):
            rank: cython.int = rank_of(last_card(state[index])) - 1
            has_space |= not state[index]
            if 0 < rank < self.rules.ranks and not field(wanted, rank, 1):
                wanted |= bit(rank)
                welcome += unseen.at[rank]
        gain: cython.int = has_space * self.price.first_space
        gain += _share(self.price.welcome, welcome, max(1, unseen.at[0]))
        for index in range(self.rules.columns):
            if state[index] and field(wanted, head_rank(state[index]), 1):
                under: cython.int = rank_of(last_card(self.rules.beneath(state[index])))
                if under == UNSEEN:
                    gain += self.price.ready_card
                elif not under:
                    gain += self.price.ready_space
                elif under != head_rank(state[index]) + 1:
                    gain += self.price.ready_break
                else:
                    continue
                wanted ^= bit(head_rank(state[index]))  # two runs cannot both go there
        return gain

    def _work_out(self, column: Column) -> cython.int:
        if not column:
            return 0
        total: cython.int = self.price.occupied + self.price.ace * (
            head_rank(column) == run_length(column)
        )
        runs: cython.int = 0
        faults: cython.int = 0
        kings: cython.int = 0
        while column and not (runs and last_card(column) == UNSEEN):
            rank: cython.int = head_rank(column)
            length: cython.int = run_length(column)
            column = self.rules.beneath(column)
            under: cython.int = rank_of(last_card(column))
            runs += 1
            total -= _share(self.price.long_run, length * (length - 1), 16)
            if rank == self.rules.ranks:
                kings += 1
                total += self.price.king * (under != 0)
            elif not under:
                total += self.price.grounded
            if under == rank + 1:
                total += self.price.off_suit + self._by_rank(self.price.off_suit_rank, rank)
            elif under and under != UNSEEN:
                faults += 1
                total += self.price.broken + self._by_rank(self.price.broken_rank, rank)
                total += self.price.uphill * (rank >= under)
                total += self.price.buried_run * run_length(column)
        face_down: cython.int = 0
        while column:
            face_down += 1
            column = self.rules.beneath(column)
        work: cython.int = runs + faults + 2 * kings
        if face_down:
            total += self.price.covering * runs - _share(self.price.near_card, 2, 1 + work)
        total += self.price.face_down * face_down + self.price.first_break * (faults > 0)
        work += 2 * face_down
        return total + _share(self.price.near_space, work - 1, work + 2)

    def _by_rank(self, price: cython.int, rank: cython.int) -> cython.int:
        return _share(price, self.rules.ranks // 2 - rank, self.rules.ranks)
