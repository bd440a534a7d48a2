"""Lists the ways to turn up a face-down card, those of the fewest steps first.

The states and the steps are `verdict`'s. A state's notes are the step that led to it, its parent's
number, and the reveals that were open a step before it: those to a column, and those that go home.

Such a reveal is left out. The step can nearly always follow it instead, and is then chosen with
one more card known. No position is given up for this: the earlier reveal is in the list.
"""

from typing import NamedTuple

import cython
from cython.cimports.games.solvers.bits import Cards, bit, drop_lowest, lowest
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.klondike.verdict import VerdictSearch
from cython.cimports.games.solvers.states import States

STEP, PARENT, SOONER_TO_COLUMN, SOONER_HOME = range(4)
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
            self.covering = self.locked & ~self.bottoms
            self._take_each(self.to_home, HOME, self.seen.note(self.parent, SOONER_HOME))
            self._take_each(self.to_column, COLUMN, self.seen.note(self.parent, SOONER_TO_COLUMN))
            if self.found:
                last = min(last, self.parent + STATES_AFTER_THE_FIRST)
            self.parent += 1
        return self.found[:most]

    def _take_each(self, cards: Cards, target: cython.int, sooner: Cards) -> cython.int:
        cards &= ~sooner
        while cards:
            card: cython.int = lowest(cards)
            cards = drop_lowest(cards)
            self.take(card, target)
            if self.covering & bit(card):
                steps = [*self._steps_to(self.parent), step(card, target)]
                self.found.append(Way(steps, (self.child.at[0], self.child.at[1])))
            else:
                self._remember(step(card, target))

    def _remember(self, code: cython.int) -> cython.int:
        new: cython.int = self.seen.count
        number: cython.int = self.seen.add(self.child.at)
        if number == new:
            self.seen.set_note(number, STEP, code)
            self.seen.set_note(number, PARENT, self.parent)
        self._add_to_note(number, SOONER_TO_COLUMN, self.to_column & self.covering)
        self._add_to_note(number, SOONER_HOME, self.to_home & self.covering)

    def _add_to_note(self, number: cython.int, note: cython.int, cards: Cards) -> cython.void:
        self.seen.set_note(number, note, self.seen.note(number, note) | cards)

    def _steps_to(self, number: cython.int) -> list[int]:
        steps = []
        while number:
            steps.append(self.seen.note(number, STEP))
            number = self.seen.note(number, PARENT)
        return steps[::-1]
