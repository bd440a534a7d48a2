"""Lists the ways to turn up a face-down card, those of the fewest steps first.

The states and the steps are `verdict`'s. A state's notes are the step that led to it, its parent's
number, and the cards that can leave it with a reveal: for a column, and for home.
"""

from typing import NamedTuple

import cython
from cython.cimports.games.solvers.bits import Cards, bit, drop_lowest, lowest
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.klondike.verdict import VerdictSearch
from cython.cimports.games.solvers.states import States

STEP, PARENT, REVEALS = range(3)
MOST_STATES = 20_000
STATES_AFTER_THE_FIRST = 300


class Way(NamedTuple):
    steps: list[int]
    state: tuple[int, int]  # where they lead


class Reveals(VerdictSearch):
    def ways(self, most: cython.int) -> list[Way]:
        self.seen = States(self.meter, 2, notes=4)
        self.found: list[Way] = []
        self.state.load(self.start)
        self.seen.add(self.state.at)
        last: cython.int = MOST_STATES
        self.parent = 0
        while self.parent < min(self.seen.count, last) and len(self.found) < most:
            self.seen.read(self.parent, self.state.at)
            self.find_steps()
            self._take_each(self.to_home, HOME)
            self._take_each(self.to_column, COLUMN)
            if self.found:
                last = min(last, self.parent + STATES_AFTER_THE_FIRST)
            self.parent += 1
        return self.found[:most]

    def _take_each(self, cards: Cards, target: cython.int) -> cython.int:
        # A reveal that could have come a step sooner is left out. The step can nearly always
        # follow it instead, and is then chosen with one more card known.
        note: cython.int = REVEALS + (target == HOME)
        sooner: Cards = self.seen.note(self.seen.note(self.parent, PARENT), note)
        reveals: Cards = 0
        while cards:
            card: cython.int = lowest(cards)
            cards = drop_lowest(cards)
            self.take(card, target)
            if not (self.locked & bit(card) and self.knots.under.at[card]):
                self._remember(step(card, target))
                continue
            reveals |= bit(card)
            if not sooner & bit(card):
                steps = [*self._steps_to(self.parent), step(card, target)]
                self.found.append(Way(steps, (self.child.at[0], self.child.at[1])))
        self.seen.set_note(self.parent, note, reveals)

    def _remember(self, code: cython.int) -> cython.int:
        new: cython.int = self.seen.count
        if self.seen.add(self.child.at) == new:
            self.seen.set_note(new, STEP, code)
            self.seen.set_note(new, PARENT, self.parent)

    def _steps_to(self, number: cython.int) -> list[int]:
        steps = []
        while number:
            steps.append(self.seen.note(number, STEP))
            number = self.seen.note(number, PARENT)
        return steps[::-1]
