"""Takes the tableau down a card at a time, holding every set of cards that can be left.

A step plays one free card, after as few draws as will make it fit. Drawing for longer first gains
nothing, because the same draws can be made afterwards. Each step leaves one card fewer, so all the
ways to a set are known before any step is taken from it, and no set is visited twice.

A step is one word: the cards that it leaves, the rank played (6 bits) and the draws so far (6).
"""

import cython
from cython.cimports.games.solvers.bits import Cards, below, bit, count, drop_lowest, gather, lowest
from cython.cimports.games.solvers.fields import Word, field
from cython.cimports.games.solvers.golf.leaders import Leaders
from cython.cimports.games.solvers.golf.levels import Levels
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

from games.moves import DRAW, Move, shift
from games.solvers.golf.lookups import Lookups
from games.table import WASTE

NEVER = cython.declare(cython.int, 63)  # more draws than any stock has


def _step(left: Cards, rank: Word, drawn: Word) -> Word:
    return (left << 12) | (rank << 6) | drawn


def _draws_of(step: Word) -> cython.int:
    return field(step, 0, 6)


class Sweep:
    def __init__(self, meter: Meter, lookups: Lookups) -> None:
        self.meter = meter
        self.lookups = lookups
        self.steps = Words(meter, 1024)
        self.ranks = lookups.ranks
        self.beneath = lookups.tableau.beneath
        self.lower = lookups.lower
        self.higher = lookups.higher
        self.fits = lookups.fits
        self.draws = [0] * 16

    def best_line(self, allowed: cython.int, width: cython.longlong) -> tuple[Move, ...] | None:
        """The win with fewest draws, `allowed` at most, keeping `width` steps at each level."""
        self.was_full = True
        self.leaders = Leaders(self.lookups, allowed)
        self.levels = Levels(self.meter)
        self.levels.begin_level(1)
        self.levels.reach(self.lookups.cards, self.lookups.turned[0], 0)
        size: cython.int = count(self.lookups.cards)
        with cython.nogil:
            for _level in range(size):
                self._descend(allowed, width)
        return self._trace_back() if self.levels.count > self.levels.first else None

    def _descend(self, allowed: cython.int, width: cython.longlong) -> cython.int:
        self.step_count = 0
        for index in range(self.levels.first, self.levels.count):
            self.meter.spend()
            if self.step_count + 64 > self.steps.size:  # room for a step by every card
                self.steps.grow(self.step_count + 64)
            self._list_steps(index, allowed)
        if self.step_count > width:
            self._narrow(width)
        self.levels.begin_level(self.step_count)
        for index in range(self.step_count):
            step: Word = self.steps.at[index]
            self.levels.reach(left=step >> 12, rank=field(step, 6, 6), drawn=_draws_of(step))

    def _list_steps(self, number: cython.longlong, allowed: cython.int) -> cython.void:
        left: Cards = self.levels.cards_left(number)
        self.fewest = self.levels.read_draws(number, self.draws)
        self.leaders.count_tableau(left)
        free: Cards = left & ~gather(self.beneath, left)
        while free:
            card: cython.int = lowest(free)
            free = drop_lowest(free)
            rank: cython.int = self.ranks[card]
            drawn: cython.int = self._draws_to_play(rank)
            # Every step is written and only a good one counted: that is faster than a branch.
            self.steps.at[self.step_count] = _step(left ^ bit(card), rank, drawn)
            self.step_count += (drawn <= allowed) & self.leaders.are_enough(rank, drawn)

    def _draws_to_play(self, rank: cython.int) -> cython.int:
        """The fewest draws in all with which the set in hand can play this rank, or `NEVER`."""
        still_to_come: Word = self.fits[rank] & ~below(self.fewest + 1)
        by_drawing: cython.int = lowest(still_to_come | bit(NEVER))
        return min(by_drawing, self.draws[self.lower[rank]], self.draws[self.higher[rank]])

    def _narrow(self, width: cython.longlong) -> cython.void:
        """Keep the `width` steps that have drawn least."""
        self.was_full = False
        room = cython.declare(cython.longlong[64], [0] * 64)  # by the number of draws
        for index in range(self.step_count):
            room[_draws_of(self.steps.at[index])] += 1
        for index in range(64):
            room[index] = min(room[index], width)
            width -= room[index]
        kept: cython.longlong = 0
        for index in range(self.step_count):
            step: Word = self.steps.at[index]
            self.steps.at[kept] = step
            room[_draws_of(step)] -= 1
            kept += room[_draws_of(step)] >= 0
        self.step_count = kept

    def _trace_back(self) -> tuple[Move, ...]:
        """Climb from the empty set, each time to a set that had the step which was recorded."""
        backwards: list[Move] = []
        left: Cards = 0
        self.fewest = self.levels.read_draws(self.levels.first, self.draws)
        rank: cython.int = self._earliest_rank()
        drawn: cython.int = self.fewest
        for number in range(self.levels.first - 1, 0, -1):
            played: Cards = self.levels.cards_left(number) ^ left
            if count(played) > 1 or (played & left) or self.ranks[lowest(played)] != rank:
                continue
            self.fewest = self.levels.read_draws(number, self.draws)
            if self._draws_to_play(rank) == drawn:
                left |= played
                rank = self._rank_before(rank, drawn)
                backwards.append(shift(self.lookups.tableau.piles[lowest(played)], WASTE))
                backwards += [DRAW] * (drawn - self.draws[rank])
                drawn = self.draws[rank]
        return tuple(reversed(backwards))

    def _rank_before(self, rank: cython.int, drawn: cython.int) -> cython.int:
        """What the set in hand had on the waste, if it played `rank` with `drawn` draws in all."""
        if self.draws[self.lower[rank]] == drawn:
            return self.lower[rank]
        if self.draws[self.higher[rank]] == drawn:
            return self.higher[rank]
        return self._earliest_rank()

    def _earliest_rank(self) -> cython.int:
        rank: cython.int = 1
        while self.draws[rank] != self.fewest:
            rank += 1
        return rank
