"""Puts the scout to work on what a player sees: to plan, to judge, or to rehearse a whole game.

Its states are those of the solver's `rules`, made blind. In a rehearsal a card is put in only once
it would show, so the scout knows no more than a player would.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import cython
from cython.cimports.games.careful.spider.appraiser import Appraiser, stage_of
from cython.cimports.games.careful.spider.scout import LOST, WON, Scout
from cython.cimports.games.solvers.codes import rank_of
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import DRAW, UNSEEN, Rules, last_card
from cython.cimports.games.solvers.words import Words

from games.careful.spider.weights import Weights
from games.families.spider import Spider
from games.sight import Sight
from games.solvers.outcome import Budget
from games.solvers.spider.rules import codes_in


class Glance(NamedTuple):
    worth: float | None  # of the best exit that shows a card, if it found one
    winnable: bool | None = None  # if it could tell


class Rehearsal(NamedTuple):
    tables: Sequence[tuple[int, Sequence[int]]]  # the stage and the features at each exit
    won: bool


class Planner:
    """Good for one question. `nodes` and `most` are the limits of each `Scout.search`."""

    def __init__(self, game: Spider, sight: Sight, weights: Weights) -> None:
        meter, codes = Meter(Budget(seconds=None)), codes_in(game)
        self.rules = Rules(meter, game, sight.table, blind=True)
        self.state = Words(meter, self.rules.columns + 1)
        self.state.load(self.rules.start)
        self.cards = [codes[card] for card in sight.unseen_cards]
        self.unseen = Words(meter, self.rules.ranks + 1)
        for card in self.cards:
            self.unseen.at[0] += 1
            self.unseen.at[rank_of(card)] += 1
        self.appraiser = Appraiser(meter, self.rules, weights, self.unseen)
        self.scout = Scout(meter, self.appraiser)

    def plan(self, nodes: int, most: int) -> list[int]:
        """The steps to the best exit, or none if it finds none."""
        self.scout.search(self.state.at, nodes, most)
        return [] if self.scout.merit == LOST else self.scout.steps_to(self.scout.best)

    def glance(self, nodes: int, most: int) -> Glance:
        self.scout.search(self.state.at, nodes, most)
        if self.scout.merit == WON or self._is_dead_end():
            return Glance(None, winnable=self.scout.merit == WON)
        return Glance(None if self.scout.merit == LOST else self.scout.merit)

    def worth_of_draw(self) -> float:
        return self.appraiser.worth(self.state.at, stage_of(self._rows(), True))

    def worth_of_shift(self, step: int) -> float:
        """One that turns a card."""
        self.rules.play(self.state.at, step)
        return self.appraiser.worth(self.state.at, stage_of(self._rows(), False))

    def rehearse(self, dice: Random, nodes: int, most: int) -> Rehearsal:
        """Play on with the unseen cards in a random order.

        Once all show, few games are lost, so any but a plain dead end counts as a win.
        """
        tables: list[tuple[int, list[int]]] = []
        dice.shuffle(self.cards)
        while self.cards:
            self.scout.search(self.state.at, nodes, most)
            if self.scout.merit == LOST:
                return Rehearsal(tables, won=False)
            step: cython.int = self.scout.approach(self.scout.best, self.state.at)
            if step != DRAW:
                self.rules.play(self.state.at, step)
            tables.append((self.scout.stage, self.appraiser.describe(self.state.at)))
            if step == DRAW:
                self.rules.play(self.state.at, step)
            self._show()
        self.scout.search(self.state.at, 2 * nodes, 2 * nodes)
        return Rehearsal(tables, won=self.rules.is_won(self.state.at) or not self._is_dead_end())

    def _rows(self) -> cython.int:
        return self.state.at[self.rules.columns]

    def _is_dead_end(self) -> cython.bint:
        return self.scout.merit == LOST and self.scout.is_thorough

    def _show(self) -> cython.int:
        """Put the next cards in place of the unseen ones that end a column."""
        index: cython.int
        for index in range(self.rules.columns):
            while last_card(self.state.at[index]) == UNSEEN:
                card: cython.int = self.cards.pop()
                self.state.at[index] = self.rules.turn_up(self.state.at[index], card)
                self.unseen.at[0] -= 1
                self.unseen.at[rank_of(card)] -= 1
        return 0
