"""Tells quickly, for one state after another, whether there is a win in sight.

It takes `verdict`'s states and steps depth first, and remembers the fate of each state, so most
looks soon meet a win or a loss that is known. A win that it sees is real. It proves no loss: it
gives up on a long look, and takes a state for lost if its only way on leads back into the look.
"""

import cython
from cython.cimports.games.solvers.fields import Word, halves, low_half
from cython.cimports.games.solvers.klondike.verdict import VerdictSearch
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.families.klondike import Klondike
from games.table import Position

UNTRIED, LOST, WON = range(3)  # the fates
PATIENCE = 200  # nodes for one look; the next look goes on from the losses that it found
DEEPEST = 200  # steps, which the interpreter's stack has room for


class Lookout(VerdictSearch):
    def __init__(
        self, meter: Meter, game: Klondike, position: Position, temper: tuple[int, int, int]
    ) -> None:
        VerdictSearch.__init__(self, meter, game, position)
        self.up_points, self.talon_points, self.unmoved_points = temper
        self.fates = States(meter, 2, notes=1)
        # The children that the look has yet to try, at every depth: a guess above a number.
        self.waiting = Words(meter, 64 * DEEPEST)

    def learn(self, steps: list[int]) -> None:
        """Remember the states of a win, by either search, which may be too hard to find again."""
        self.state.load(self.start)
        for code in steps:
            self.read()
            self.reach()
            self.take(code // 64, code % 64)
            number: cython.int = self.fates.add(self.child.at)
            self.fates.set_note(number, 0, WON)
            self.fates.read(number, self.state.at)

    def sees_win(self, state: cython.p_ulonglong) -> cython.int:
        """The state may be either search's: only its first two words are read."""
        self.last_node, self.waiting_count = self.meter.nodes + PATIENCE, 0
        return self._wins(self.fates.add(state), 0)

    def offer(self, step: cython.int, cost: cython.int) -> cython.int:
        """Put `child` by, to be tried in the order of the guesses, or first if it is won."""
        number: cython.int = self.fates.add(self.child.at)
        guess: cython.int = 0 if self.fates.note(number, 0) == WON else self.guess()
        if not guess:
            self.fates.set_note(number, 0, WON)
        self.waiting.at[self.waiting_count] = halves(guess, number)
        self.waiting_count += 1

    def _wins(self, number: cython.int, depth: cython.int) -> cython.int:
        if self.fates.note(number, 0) != UNTRIED or depth == DEEPEST:
            return self.fates.note(number, 0) == WON
        self.meter.spend()
        self.fates.set_note(number, 0, LOST)  # meanwhile too, so that no look goes in a circle
        self.fates.read(number, self.state.at)
        first: cython.longlong = self.waiting_count
        self.expand()
        while self.waiting_count > first:
            if self._wins(self._take_best(first), depth + 1):
                self.fates.set_note(number, 0, WON)
                return True
            if self.meter.nodes >= self.last_node:
                self.fates.set_note(number, 0, UNTRIED)
                return False
        return False

    def _take_best(self, first: cython.longlong) -> cython.int:
        """Remove the best of the children that wait from `first` on, and give its number."""
        self.waiting_count -= 1
        best: Word = self.waiting.at[self.waiting_count]
        index: cython.longlong
        for index in range(first, self.waiting_count):
            if self.waiting.at[index] < best:
                best, self.waiting.at[index] = self.waiting.at[index], best
        return low_half(best)
