"""The search that tries every move, and so can prove a state lost or a line shortest.

Its states are those of `rules`. Once the stock is empty no rule tells one column from another, so
from then on the columns are kept sorted, and shifts that would only reorder them are not tried.
That loses no win and makes none longer. Before then, a column's place decides what it is dealt.
"""

import cython
from cython.cimports.games.solvers.codes import length_of, shift_step, source_of, target_of
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.search import POINTS_A_MOVE, Search
from cython.cimports.games.solvers.spider.rules import DRAW, Column, Rules


class Proof(Search):
    def __init__(self, meter: Meter, rules: Rules) -> None:
        Search.__init__(self, meter, rules.start)
        self.rules = rules

    def line(self) -> list[int]:
        """The best win's steps, with the columns in their true places, or none."""
        self.state.load(self.start)
        places = list(range(self.rules.columns))
        line = []
        for step in self.steps or ():
            if step != DRAW:
                step = shift_step(places[source_of(step)], places[target_of(step)], length_of(step))
            line.append(step)
            self.rules.play(self.state.at, step)
            if not self.state.at[self.rules.columns]:
                places = [at for _, at in sorted([(self.state.at[at], at) for at in places])]
        return line

    def expand(self) -> cython.int:
        any_order: cython.bint = not self.state.at[self.rules.columns]
        for index in range(self.rules.list_shifts(self.state.at, any_order)):
            self._try(self.rules.steps.at[index])
        return self._try(DRAW) if self.rules.can_draw(self.state.at) else 0

    def bound(self) -> cython.int:
        return self.rules.fewest_moves(self.child.at)

    def guess(self) -> cython.int:
        return POINTS_A_MOVE * self.bound()

    def _try(self, step: cython.int) -> cython.int:
        self.meter.spend()  # a state can have hundreds of children, so each is paid for
        for index in range(self.child.size):
            self.child.at[index] = self.state.at[index]
        self.rules.play(self.child.at, step)
        if not self.child.at[self.rules.columns]:
            self._sort_child()
        return self.offer(step, cost=1)

    def _sort_child(self) -> cython.void:
        for index in range(1, self.rules.columns):
            column: Column = self.child.at[index]
            place: cython.int = index
            while place and self.child.at[place - 1] > column:
                self.child.at[place] = self.child.at[place - 1]
                place -= 1
            self.child.at[place] = column
