"""The *worth* of a table: the log-odds of a win, as the sum of its features' `weights`.

Its states are those of the solver's `rules`, made blind. A feature is a kind and two numbers below
16, a hexadecimal digit each. Most belong to one column, so a shift changes only two terms of their
sum. It judges a table at an exit: just before a draw, or with a card about to be turned.

A *chain* is as many runs as lie in order of rank. A *break* is where one chain lies on another.
"""

from array import array

import cython
from cython.cimports.games.solvers.bits import bit
from cython.cimports.games.solvers.codes import rank_of
from cython.cimports.games.solvers.fields import Word, field, high_half, scramble, wrap
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import (
    UNSEEN,
    Column,
    Rules,
    breaks,
    height,
    last_card,
    run_length,
)
from cython.cimports.games.solvers.words import Words

from games.careful.spider.weights import STAGES, Weights

# The kinds of feature, and their two numbers. First those of a run or a chain.
HEAD = 0  # what a run lies on, and its highest rank
LENGTH = 1  # how deep a run is buried, and its cards
FOOT = 2  # how deep a chain is buried, and its lowest rank
CHAIN = 3  # what a buried chain lies on and whether it starts with a King, and its runs
LAST_CHAIN = 4  # the same for one that ends a column
# Those of a column.
RUNS = 5  # its face-down cards, and its runs
BREAKS = 6  # its face-down cards, and its chains
KINGS = 7  # its face-down cards, and its Kings and whether one comes first
BOTTOM = 8  # its chains and whether they hide a card, and its first face-up rank
# Those of the whole table.
WAITING = 9  # what a run with nowhere to go lies on, and the unseen cards that would take it
WELCOME = 10  # the columns that end in a rank, and the unseen cards that they would take
DEMAND = 11  # the columns that end in a rank, and the runs that want it
READY = 12  # a footing and the spaces, and the runs that can leave that footing at once
TIDY = 13  # the spaces, and the columns with no break
FACE_DOWN = 14  # whether there is a space, and the face-down cards in threes
UNFINISHED = 15  # nothing, and the whole runs still to be made
OPENINGS = 16  # the spaces, and how many ranks have a column to go on

# What a run lies on.
NOTHING, HIDDEN, HIGHER, NO_HIGHER, NEXT_RANK = range(5)

REMEMBERED = cython.declare(cython.int, 4096)  # columns
MOST_FEATURES = cython.declare(cython.int, 512)  # enough for two decks
MOST_ROWS = cython.declare(cython.int, STAGES // 2)


def stage_of(rows: cython.int, draws: cython.bint) -> cython.int:
    """Each *stage* has its own weights. It goes by the rows in the stock, and the kind of exit."""
    return 2 * min(rows, MOST_ROWS) - draws


def head_rank(column: Column) -> cython.int:
    """Of the highest card of the last run."""
    return rank_of(last_card(column)) + run_length(column) - 1


class Appraiser:
    """`unseen` counts the unseen cards of each rank, after their total."""

    def __init__(self, meter: Meter, rules: Rules, weights: Weights, unseen: Words) -> None:
        self.rules, self.weights, self.stages, self.unseen = rules, weights, STAGES, unseen
        self.features, self.count = Words(meter, MOST_FEATURES), 0
        self.known = Words(meter, REMEMBERED)
        self.worths = array("d", [0]) * REMEMBERED

    def worth(self, state: cython.p_ulonglong, stage: cython.int) -> cython.double:
        total: cython.double = self.columns_worth(state, stage)
        self.count = 0
        self._describe_table(state)
        return total + self._weigh(stage)

    def columns_worth(self, state: cython.p_ulonglong, stage: cython.int) -> cython.double:
        total: cython.double = 0
        index: cython.int
        for index in range(self.rules.columns):
            total += self.column_worth(state[index], stage)
        return total

    def column_worth(self, column: Column, stage: cython.int) -> cython.double:
        key: Word = 16 * column + stage + 1  # no column is so large as to overflow
        place: cython.int = wrap(high_half(scramble(key)), REMEMBERED)
        if self.known.at[place] != key:
            self.count = 0
            self._describe_column(column)
            self.known.at[place], self.worths[place] = key, self._weigh(stage)
        return self.worths[place]

    def describe(self, state: cython.p_ulonglong) -> list[int]:
        """All its features."""
        index: cython.int
        self.count = 0
        self._describe_table(state)
        for index in range(self.rules.columns):
            self._describe_column(state[index])
        return [self.features.at[index] for index in range(self.count)]

    def _weigh(self, stage: cython.int) -> cython.double:
        total: cython.double = 0
        index: cython.int
        for index in range(self.count):
            total += self.weights[self.features.at[index] * self.stages + stage]
        return total

    def footing(self, column: Column) -> cython.int:
        """What the last run lies on."""
        under: cython.int = rank_of(last_card(self.rules.beneath(column)))
        if not under:
            return NOTHING
        if under == UNSEEN:
            return HIDDEN
        if under == head_rank(column) + 1:
            return NEXT_RANK
        return HIGHER if under > head_rank(column) else NO_HIGHER

    def _note(self, kind: cython.int, first: cython.int, second: cython.int) -> cython.void:
        if self.count < MOST_FEATURES:
            self.features.at[self.count] = 256 * kind + 16 * min(first, 15) + min(second, 15)
            self.count += 1

    def _describe_column(self, column: Column) -> cython.void:
        runs: cython.int = 0
        chains: cython.int = 0
        links: cython.int = 0  # the runs of this chain so far
        kings: cython.int = 0
        head: cython.int = 0
        while column and last_card(column) != UNSEEN:
            head = head_rank(column)
            is_king: cython.bint = head == self.rules.ranks
            footing: cython.int = self.footing(column)
            self._note(HEAD, footing, head)
            self._note(LENGTH, min(chains, 2) + (runs > 0), run_length(column))
            if not links:
                self._note(FOOT, min(chains, 2), rank_of(last_card(column)))
            runs, links, kings = runs + 1, links + 1, kings + is_king
            if footing != NEXT_RANK:
                self._note(CHAIN if chains else LAST_CHAIN, footing + 4 * is_king, min(links, 5))
                chains, links = chains + 1, 0
            column = self.rules.beneath(column)
        face_down: cython.int = height(column)
        self._note(RUNS, face_down, min(runs, 9))
        self._note(BREAKS, face_down, min(chains, 5))
        if kings:
            self._note(KINGS, face_down, min(kings, 2) + 2 * (head == self.rules.ranks))
        if chains:
            self._note(BOTTOM, 2 * min(chains - 1, 2) + (face_down > 0), head)

    def _describe_table(self, state: cython.p_ulonglong) -> cython.void:
        # These hold four bits for each rank: the columns that end in it, and the runs that want it.
        ends: Word = 0
        wants: Word = 0
        # And this for each footing: the runs that can leave it at once.
        ready: Word = 0
        tidy: cython.int = 0
        cards: cython.int = state[self.rules.columns] * self.rules.columns
        index: cython.int
        rank: cython.int
        for index in range(self.rules.columns):
            ends += bit(4 * rank_of(last_card(state[index])))
            cards += height(state[index])
        for index in range(self.rules.columns):
            column: Column = state[index]
            if not column or last_card(column) == UNSEEN:
                continue
            tidy += not breaks(column)
            footing: cython.int = self.footing(column)
            rank = head_rank(column) + 1
            if footing == NEXT_RANK or rank > self.rules.ranks:
                continue
            footing = min(footing, HIGHER)
            if field(ends, 4 * rank, 4) > field(wants, 4 * rank, 4):
                ready += bit(4 * footing)
            else:
                self._note(WAITING, footing, self.unseen.at[rank])
            wants += bit(4 * rank)
        openings: cython.int = 0
        for rank in range(2, self.rules.ranks + 1):
            count: cython.int = min(field(ends, 4 * rank, 4), 2)
            openings += count > 0
            if count:
                self._note(WELCOME, count, self.unseen.at[rank - 1])
            if field(wants, 4 * rank, 4):
                self._note(DEMAND, count, min(field(wants, 4 * rank, 4), 3))
        spaces: cython.int = min(field(ends, 0, 4), 3)
        for index in range(HIGHER + 1):
            self._note(READY, 4 * index + spaces, min(field(ready, 4 * index, 4), 3))
        self._note(TIDY, spaces, min(tidy, 6))
        self._note(OPENINGS, spaces, openings)
        self._note(UNFINISHED, 0, cards // self.rules.ranks)
        hidden: cython.int = self.unseen.at[0] - state[self.rules.columns] * self.rules.columns
        self._note(FACE_DOWN, min(spaces, 1), (hidden + 2) // 3)
