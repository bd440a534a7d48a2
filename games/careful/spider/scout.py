"""A best-first search of the shifts that show nothing new, for the best *exit* from them.

An exit is a shift that turns a card, a draw, or a win. Each is progress that cannot be undone, so
a player who goes from exit to exit never goes round in circles.

Its states are those of the solver's `rules`, made blind. They are told apart by a hash that
ignores the order of the columns, which matters only to one who knows the stock. A *link* is a
state's number above a step from it. The order of the search and its limits are guesses, and may
miss the best exit.
"""

import cython
from cython.cimports.games.careful.spider.appraiser import NEXT_RANK, NOTHING, Appraiser, stage_of
from cython.cimports.games.solvers.codes import length_of, source_of, target_of
from cython.cimports.games.solvers.fields import Word, field, high_half, scramble, wrap
from cython.cimports.games.solvers.frontier import Frontier
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import (
    DRAW,
    UNSEEN,
    Column,
    breaks,
    height,
    last_card,
    run_length,
)
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.solvers.outcome import UNLIMITED

WON, LOST = 2**20, -(2**20)  # the worth of a win, and of finding no exit

# What the search takes off a worth, to choose an exit.
MOVE = cython.declare(cython.int, 10)
COMMITMENT = cython.declare(cython.int, 10)  # more for a move that cannot be taken back
RELUCTANCE = cython.declare(cython.int, 200)  # to draw while a card can still be turned
# What changes only the order in which it visits states.
CROWDING = cython.declare(cython.int, 40)  # one waits for each of its shape that was visited
UNFILLED = cython.declare(cython.int, 800)  # and for each space that keeps it from drawing
FINISH = cython.declare(cython.int, 500)  # it comes sooner if it finishes a run

LONGEST_PLAN = cython.declare(cython.int, 80)  # 50 exits then fit the engine's limit on moves
STEP_BITS = cython.declare(cython.int, 14)  # which leaves a link room for 131,072 states
GREATEST_GAIN = cython.declare(cython.int, 8000)  # states that gain more are in no order
GRAIN = cython.declare(cython.int, 8)  # nor are those whose worths are closer than this
SHAPES = cython.declare(cython.int, 256)  # those that collide count as one

LINK, TOLLS, MOVES, COLUMNS = range(4)  # the notes on a state


def _mark(column: Column, index: cython.int) -> Word:
    """A column's term in the *shape* of a state: where the spaces are, and how many breaks."""
    return high_half(scramble(scramble(256 * index + breaks(column) + (column != 0) + 1)))


class Scout:
    """After a search, `best` is the link of the exit with the highest `merit`.

    A merit is a worth less the tolls on the way. If it `is_thorough`, it has missed no exit.
    """

    def __init__(self, meter: Meter, appraiser: Appraiser) -> None:
        self.meter, self.appraiser, self.rules = meter, appraiser, appraiser.rules
        self.state = Words(meter, self.rules.columns + 1)

    def search(self, start: cython.p_ulonglong, nodes: cython.int, most: cython.int) -> cython.int:
        """Visit `nodes` states, or up to `most` if there is no exit among them."""
        number: cython.int
        for number in range(self.state.size):
            self.state.at[number] = start[number]
        self.seen = States(self.meter, 1, COLUMNS + self.state.size)
        self.merit, self.best, self.is_thorough = LOST, DRAW, True
        rows: cython.int = start[self.rules.columns]
        self._open(False)
        self._visit(DRAW)
        self._explore(nodes, nodes if rows else most)
        if rows and self.best == DRAW:  # no card is worth turning, so make ready for the next row
            self._open(True)
            self.merit = LOST
            for number in range(self.seen.count):
                self._read(number, self.state.at)
                self._expand(number)
            self._explore(self.seen.count + nodes // 2, self.seen.count + most)
        return 0

    def approach(self, link: cython.int, state: cython.p_ulonglong) -> cython.int:
        """Write the state that a link starts from, and give its step."""
        self._read(link >> STEP_BITS, state)
        return field(link, 0, STEP_BITS)

    def steps_to(self, link: int) -> list[int]:
        parent, step = divmod(link, 1 << STEP_BITS)
        return [*self.steps_to(self.seen.note(parent, LINK)), step] if parent else [step]

    def _open(self, draws: cython.bint) -> cython.int:
        """Start to look for a table to draw on, or else for a card to turn."""
        self.stage, self.draws = stage_of(self.state.at[self.rules.columns], draws), draws
        self.waiting = Frontier(self.meter, UNLIMITED)
        self.crowds = Words(self.meter, SHAPES)
        self.ceiling = self.appraiser.columns_worth(self.state.at, self.stage) + GREATEST_GAIN
        return 0

    def _explore(self, nodes: cython.int, most: cython.int) -> cython.int:
        while self.waiting.count and self.merit < WON:
            if self.seen.count >= (most if self.merit == LOST else nodes):
                break
            self._visit(self.waiting.pop())
        self.is_thorough &= not self.waiting.count
        return 0

    def _visit(self, link: cython.int) -> cython.int:
        """Expand the state that a link leads to, if it is new. The first is in `state` already."""
        self.meter.spend()
        parent: cython.int = link >> STEP_BITS
        tolls: cython.int = 0
        moves: cython.int = 0
        index: cython.int
        if link != DRAW:
            step: cython.int = self.approach(link, self.state.at)
            tolls = self.seen.note(parent, TOLLS) + self._toll(step)
            moves = self.seen.note(parent, MOVES) + 1
            self.rules.play(self.state.at, step)
        key: Word = 0
        for index in range(self.rules.columns):
            key += scramble(scramble(self.state.at[index])) >> 8
        number: cython.int = self.seen.count
        if self.seen.add_word(key) != number:
            return 0
        self.seen.set_note(number, LINK, link)
        self.seen.set_note(number, TOLLS, tolls)
        self.seen.set_note(number, MOVES, moves)
        for index in range(self.state.size):
            self.seen.set_note(number, COLUMNS + index, self.state.at[index])
        return self._expand(number)

    def _expand(self, number: cython.int) -> cython.int:
        """Offer the exits from `state`, which has this number, and queue its other shifts."""
        state: cython.p_ulonglong = self.state.at
        tolls: cython.int = self.seen.note(number, TOLLS)
        index: cython.int
        self.shape = self.spaces = 0
        for index in range(self.rules.columns):
            self.shape ^= _mark(state[index], index)
            self.spaces += not state[index]
        index = wrap(self.shape, SHAPES)
        self.crowds.at[index] = self.crowds.at[index] + 1
        if (self.draws or not number) and self.rules.can_draw(state):
            stage: cython.int = stage_of(state[self.rules.columns], True)
            worth: cython.double = self.appraiser.worth(state, stage)
            self._offer(number << STEP_BITS, worth - tolls - RELUCTANCE * (not self.draws))
        moves: cython.int = self.seen.note(number, MOVES)
        if moves + 1 == LONGEST_PLAN:
            self.is_thorough = False
            return 0
        self.promise = self.appraiser.columns_worth(state, self.stage)
        for index in range(self.rules.list_shifts(state, any_order=True)):
            step: cython.int = self.rules.steps.at[index]
            self._consider((number << STEP_BITS) | step, tolls + self._toll(step))
        return 0

    def _consider(self, link: cython.int, tolls: cython.int) -> cython.int:
        """Offer or queue a shift from `state`, whose `shape`, `spaces` and `promise` are known."""
        state: cython.p_ulonglong = self.state.at
        step: cython.int = field(link, 0, STEP_BITS)
        source: Column = state[source_of(step)]
        target: Column = state[target_of(step)]
        left: Column = self.rules.lift(source, length_of(step))
        laid: Column = self.rules.lay(target, last_card(source), length_of(step))
        promise: cython.double = self.promise - tolls
        if height(laid) < height(target):  # a run is finished
            cards: cython.int = self.rules.cards_out(state) - self.rules.ranks
            if state[self.rules.columns] and cards < self.rules.columns:
                return 0  # too few cards are left to deal the next row on, which loses
            if not cards:
                return self._offer(link, WON)
            promise += FINISH
        if last_card(left) == UNSEEN or last_card(laid) == UNSEEN:
            if self.draws:
                return 0
            state[source_of(step)], state[target_of(step)] = left, laid
            worth: cython.double = self.appraiser.worth(state, self.stage)
            state[source_of(step)], state[target_of(step)] = source, target
            return self._offer(link, worth - tolls)
        promise += self._gain(source, left) + self._gain(target, laid)
        if self.draws:
            promise -= UNFILLED * (self.spaces + (not left) + (not laid) - (not target))
        shape: Word = self.shape ^ _mark(source, source_of(step)) ^ _mark(left, source_of(step))
        shape ^= _mark(target, target_of(step)) ^ _mark(laid, target_of(step))
        promise -= CROWDING * self.crowds.at[wrap(shape, SHAPES)]
        delay: cython.int = cython.cast(cython.int, max(0, self.ceiling - promise))
        return self.waiting.push(link, delay // GRAIN)

    def _gain(self, old: Column, new: Column) -> cython.double:
        worth: cython.double = self.appraiser.column_worth(new, self.stage)
        return worth - self.appraiser.column_worth(old, self.stage)

    def _offer(self, link: cython.int, merit: cython.double) -> cython.int:
        if merit > self.merit:
            self.best, self.merit = link, merit
        return 0

    def _read(self, number: cython.int, state: cython.p_ulonglong) -> cython.void:
        index: cython.int
        for index in range(self.state.size):
            state[index] = self.seen.note(number, COLUMNS + index)

    def _toll(self, step: cython.int) -> cython.int:
        """A run that leaves a break cannot go back, so it had better wait until it must."""
        column: Column = self.state.at[source_of(step)]
        if length_of(step) < run_length(column):
            return MOVE
        return MOVE + COMMITMENT * (NOTHING < self.appraiser.footing(column) < NEXT_RANK)
