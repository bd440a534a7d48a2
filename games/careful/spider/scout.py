"""A best-first search of the shifts that show nothing new, for the cheapest *exit* from them.

An exit is a shift that turns a card, a draw, or a win. Each is progress that cannot be undone, so
a player who goes from exit to exit never goes round in circles.

Its states are those of the solver's `rules`, made blind. They are told apart by a hash that
ignores the order of the columns, which matters only to one who knows the stock. A *link* is a
state's number above a step from it. The order of the search and its limits are guesses.
"""

import cython
from cython.cimports.games.careful.spider.appraiser import Appraiser, head_rank
from cython.cimports.games.solvers.codes import length_of, rank_of, source_of, target_of
from cython.cimports.games.solvers.fields import Word, field, high_half, scramble, wrap
from cython.cimports.games.solvers.frontier import Frontier
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import (
    DRAW,
    UNSEEN,
    Column,
    Rules,
    breaks,
    height,
    last_card,
    run_length,
)
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.careful.spider.weights import Weights
from games.solvers.outcome import UNLIMITED

WON = -(2**20)  # the cost of a win
LOST = 2**20  # and of finding no exit
# A real game has at most 50 exits, so this keeps it well within the engine's limit.
LONGEST_PLAN = cython.declare(cython.int, 80)
STEP_BITS = cython.declare(cython.int, 14)  # which leaves a link room for 131,072 states
GREATEST_GAIN = cython.declare(cython.int, 6000)  # states that gain more are in no order
CROWDS = cython.declare(cython.int, 1024)  # shapes that collide share a count
GRAIN = cython.declare(cython.int, 4)  # nor are those whose costs are closer than this

# The notes on a state. An exit has only the first two, and its cost is counted from `WON`.
LINK = cython.declare(cython.int, 0)
COST = cython.declare(cython.int, 1)  # for a state, that of the moves to it
MOVES = cython.declare(cython.int, 2)
COLUMNS = cython.declare(cython.int, 3)


def _mark(column: Column, index: cython.int) -> Word:
    """A column's term in the *shape* of a state: where the spaces are, and how many breaks."""
    return high_half(scramble(scramble(256 * index + breaks(column) + (column != 0) + 1)))


class Scout:
    """After a search, `best` is the number of the cheapest exit, and `cost` is its cost."""

    def __init__(self, meter: Meter, rules: Rules, weights: Weights, unseen: Words) -> None:
        self.meter, self.rules, self.unseen = meter, rules, unseen
        self.digging = Appraiser(meter, rules, weights.digging)
        self.dealing = Appraiser(meter, rules, weights.dealing)
        self.final = Appraiser(meter, rules, weights.final)
        self.state = Words(meter, rules.columns + 1)
        self.child = Words(meter, rules.columns + 1)

    def search(
        self, start: cython.p_ulonglong, nodes: cython.int, margin: cython.int
    ) -> cython.int:
        """Look for a card to turn, or else for the best table to draw on.

        `exits` gets the cheapest of each kind, at least if it is within `margin` of the best.
        """
        rows: cython.int = start[self.rules.columns]
        number: cython.int
        self.seen = States(self.meter, 1, COLUMNS + self.state.size)
        self.margin, self.draws, self.is_thorough = margin, False, True
        for number in range(self.state.size):
            self.state.at[number] = start[number]
        self._open(self.digging if rows else self.final)
        with cython.nogil:
            self._visit(DRAW)
            self._explore(nodes)
        self.resting_dig = min(self.cost, self.resting + self.appraiser.price.reluctance)
        if not rows or self.cost < min(LOST, self.resting + self.digging.price.reluctance):
            return 0
        self.draws = True
        self._open(self.dealing)
        with cython.nogil:
            for number in range(self.seen.count):
                self._read(number, self.state.at)
                self._expand(number)
            self._explore(self.seen.count + nodes // 2)
            while self.cost == LOST and self.waiting.count and self.seen.count < 2**16:
                self._explore(self.seen.count + 1)
        return 0

    def leave(self, way: cython.int, state: cython.p_ulonglong) -> cython.int:
        """Write the state just after an exit, whose new cards are still unseen."""
        link: cython.int = self.exits.note(way, LINK)
        self._read(link >> STEP_BITS, state)
        return self.rules.play(state, field(link, 0, STEP_BITS))

    def exit_cost(self, way: cython.int) -> cython.int:
        return cython.cast(cython.int, self.exits.note(way, COST)) + WON

    def steps_to(self, way: int) -> list[int]:
        steps, link = [], self.exits.note(way, LINK)
        while True:
            steps.append(field(link, 0, STEP_BITS))
            if not (link >> STEP_BITS):
                return steps[::-1]
            link = self.seen.note(link >> STEP_BITS, LINK)

    def _open(self, appraiser: Appraiser) -> cython.int:
        self.appraiser = appraiser
        self.exits = States(self.meter, 1, 2)
        self.waiting = Frontier(self.meter, UNLIMITED)
        self.crowds = Words(self.meter, CROWDS)
        self.cost = self.resting = LOST
        self.origin = appraiser.cost(self.state.at) - GREATEST_GAIN
        return 0

    def _explore(self, nodes: cython.int) -> cython.int:
        while self.waiting.count and self.seen.count < nodes and self.cost != WON:
            self._visit(self.waiting.pop())
        self.is_thorough &= not self.waiting.count
        return 0

    def _visit(self, link: cython.int) -> cython.int:
        """Expand the state that a link leads to, if it is new. The first is in `state` already."""
        self.meter.spend()
        parent: cython.int = link >> STEP_BITS
        step: cython.int = field(link, 0, STEP_BITS)
        tolls: cython.int = 0
        moves: cython.int = 0
        index: cython.int
        if step != DRAW:
            self._read(parent, self.state.at)
            tolls = self.seen.note(parent, COST) + self._toll(self.state.at, step)
            moves = self.seen.note(parent, MOVES) + 1
            self.rules.play(self.state.at, step)
        key: Word = 0
        for index in range(self.rules.columns):
            key += scramble(scramble(self.state.at[index])) >> 8
        number: cython.int = self.seen.count
        if self.seen.add_word(key) != number:
            return 0
        self.seen.set_note(number, LINK, link)
        self.seen.set_note(number, COST, tolls)
        self.seen.set_note(number, MOVES, moves)
        for index in range(self.state.size):
            self.seen.set_note(number, COLUMNS + index, self.state.at[index])
        return self._expand(number)

    def _expand(self, number: cython.int) -> cython.int:
        """Offer the exits from `state`, which has this number, and queue its other shifts."""
        state: cython.p_ulonglong = self.state.at
        cards: cython.int = self.rules.cards_out(state)
        cost: cython.int = self.seen.note(number, COST)
        cost += self.appraiser.cost(state)
        shape: Word = 0
        spaces: cython.int = 0
        index: cython.int
        for index in range(self.rules.columns):
            self.child.at[index] = state[index]
            shape ^= _mark(state[index], index)
            spaces += not state[index]
        index = wrap(shape, CROWDS)
        self.crowds.at[index] = self.crowds.at[index] + 1
        if not self.draws:
            self.resting = min(self.resting, cost)
        elif not spaces:
            cost -= self.appraiser.prospects(state, self.unseen)
            return self._offer(shape, number << STEP_BITS, cost)
        if self.seen.note(number, MOVES) + 1 == LONGEST_PLAN:
            self.is_thorough = False
            return 0
        for index in range(self.rules.list_shifts(state, any_order=True)):
            self._consider(number, self.rules.steps.at[index], cost, shape, spaces, cards)
        return 0

    def _consider(
        self,
        number: cython.int,
        step: cython.int,
        cost: cython.int,
        shape: Word,
        spaces: cython.int,
        cards: cython.int,
    ) -> cython.int:
        """Offer or queue a shift from `state`. The other arguments describe that state."""
        link: cython.int = (number << STEP_BITS) | step
        source: Column = self.state.at[source_of(step)]
        target: Column = self.state.at[target_of(step)]
        left: Column = self.rules.lift(source, length_of(step))
        laid: Column = self.rules.lay(target, last_card(source), length_of(step))
        cost += self._toll(self.state.at, step)
        cost += self.appraiser.column_cost(left) - self.appraiser.column_cost(source)
        cost += self.appraiser.column_cost(laid) - self.appraiser.column_cost(target)
        shape ^= _mark(source, source_of(step)) ^ _mark(left, source_of(step))
        shape ^= _mark(target, target_of(step)) ^ _mark(laid, target_of(step))
        if height(laid) < height(target):  # a run is finished
            cost -= self.appraiser.price.unfinished
            cards -= self.rules.ranks
            if self.state.at[self.rules.columns] and cards < self.rules.columns:
                return 0  # too few cards are left to deal the next row on, which loses
            if not cards:
                return self._offer(shape, link, WON)
        if last_card(left) != UNSEEN and last_card(laid) != UNSEEN:
            cost -= self.appraiser.price.thrift * (spaces + (not left) + (not laid) - (not target))
            cost += self.appraiser.price.crowd * cython.cast(
                cython.int, self.crowds.at[wrap(shape, CROWDS)]
            )
            return self.waiting.push(link, max(0, cost - self.origin) // GRAIN)
        if self.draws:
            return 0
        self.child.at[source_of(step)], self.child.at[target_of(step)] = left, laid
        cost -= self.appraiser.prospects(self.child.at, self.unseen)
        self.child.at[source_of(step)], self.child.at[target_of(step)] = source, target
        return self._offer(shape, link, cost)

    def _offer(self, kind: Word, link: cython.int, cost: cython.int) -> cython.int:
        if cost >= self.cost + self.margin:
            return 0
        new: cython.int = self.exits.count
        way: cython.int = self.exits.add_word(kind)
        if way == new or cost < self.exit_cost(way):
            self.exits.set_note(way, LINK, link)
            self.exits.set_note(way, COST, cost - WON)
        if cost < self.cost:
            self.best, self.cost = way, cost
        return 0

    def _read(self, number: cython.int, state: cython.p_ulonglong) -> cython.int:
        index: cython.int
        for index in range(self.state.size):
            state[index] = self.seen.note(number, COLUMNS + index)
        return 0

    def _toll(self, state: cython.p_ulonglong, step: cython.int) -> cython.int:
        """A run that leaves a break cannot go back, so it had better wait until it must."""
        column: Column = state[source_of(step)]
        under: cython.int = rank_of(last_card(self.rules.beneath(column)))
        commits: cython.bint = (
            length_of(step) == run_length(column) and under != 0 and under != head_rank(column) + 1
        )
        return self.appraiser.price.move + commits * self.appraiser.price.commitment
