"""Learns the `weights` from the player's own rehearsals, by temporal differences.

A lesson moves the chance of one table towards that of a later table of the same game, or towards
the result. Lessons come at random from the recent games, so each game teaches many times.
"""

from array import array
from collections import deque
from collections.abc import Sequence
from itertools import product
from math import tanh
from random import Random

import cython
from cython.cimports.games.careful.spider.appraiser import (
    BREAKS,
    FOOT,
    HEAD,
    HIGHER,
    LENGTH,
    NO_HIGHER,
    NOTHING,
    OPENINGS,
    READY,
    RUNS,
    UNFINISHED,
)

from games.careful.spider.planner import Rehearsal
from games.careful.spider.weights import FEATURES, STAGES, UNIT, Weights, no_weights

RECALL = 4000  # games
LESSONS = 150  # after each game
REACH = 0.75  # the chance that a lesson looks one table further
# Every stage learns from a lesson: more if it too comes before a draw, or before a turned card.
ALIKE, UNALIKE = 0.7, 0.4
ACE, KING = 1, 13


def first_guess() -> Weights:
    """Where learning starts. From nothing, it is slow to tell skill from luck."""
    weights = no_weights()
    for feature, stage in product(range(FEATURES), range(STAGES)):
        kind, numbers = divmod(feature, 256)
        weights[feature * STAGES + stage] = _guess(kind, *divmod(numbers, 16), draws=stage % 2 == 1)
    return weights


def _guess(kind: int, first: int, second: int, draws: bool) -> float:
    """`appraiser` says what each kind's two numbers are."""
    footing = {NOTHING: 100, HIGHER: -30, NO_HIGHER: -50}.get(first, 0)
    return {
        HEAD: -150 + footing - 60 * (second == KING and first != NOTHING),
        LENGTH: second**2 / (2 if first else 1),
        FOOT: -80 * (first == 0 and second == ACE),
        RUNS: -90 * first - 20 * second if first else 200 * (second == 0),
        BREAKS: -60 * (second > 1),
        READY: 0 if draws else second * (120 if first // 4 < HIGHER else 50),
        UNFINISHED: 5600 - 200 * second,
        OPENINGS: 50 * second,
    }.get(kind, 0)


def _share(stage: int, other: int) -> float:
    return 1 if other == stage else UNALIKE if (stage + other) % 2 else ALIKE


class Learner:
    """It changes the `weights` in place."""

    def __init__(self, weights: Weights, dice: Random) -> None:
        self.weights, self.dice, self.stages = weights, dice, STAGES
        self.games: deque[Rehearsal] = deque(maxlen=RECALL)
        self.longest = 0
        self.shares = array("d", [_share(*pair) for pair in product(range(STAGES), repeat=2)])

    def learn(self, rehearsal: Rehearsal, pace: float) -> None:
        """`pace` is what a weight gains from a sure loss that turns out a win."""
        self.games.append(rehearsal)
        self.longest = max(self.longest, len(rehearsal.tables))
        random = self.dice.random
        for _ in range(LESSONS):
            tables, won = self.games[int(random() * len(self.games))]
            # Each table must be as likely as any other, or short games, which are lost, count more.
            place = int(random() * self.longest)
            if place >= len(tables):
                continue
            later = place + 1
            while random() < REACH:
                later += 1
            target = self._chance(tables[later]) if later < len(tables) else won
            self._nudge(tables[place], pace * (target - self._chance(tables[place])))

    def _chance(self, table: tuple[int, Sequence[int]]) -> cython.double:
        stage: cython.int = table[0]
        feature: cython.int
        worth: cython.double = 0
        for feature in table[1]:
            worth += self.weights[feature * self.stages + stage]
        return (1 + tanh(worth / UNIT / 2)) / 2

    def _nudge(self, table: tuple[int, Sequence[int]], step: cython.double) -> cython.int:
        first: cython.int = table[0] * self.stages
        feature: cython.int
        stage: cython.int
        for feature in table[1]:
            for stage in range(self.stages):
                self.weights[feature * self.stages + stage] += step * self.shares[first + stage]
        return 0
