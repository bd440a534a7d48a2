"""Best-first search in several orders, for any family that can say what follows a state.

A family subclasses `Search` and writes `expand`, `bound` and `guess`. Its solver then runs passes:
`dive` or `greedy` for any win, `beam` for a short one, `exact` for the shortest, or `shorten` for
the last two in turn. Each pass starts afresh and looks only for a win shorter than the best so far.

A state's one note says how it was reached. From the top: its parent's number (31 bits), whether
it has been expanded (1), the moves from the start (16), and the family's code for the step (16).
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import cython
from cython.cimports.games.solvers.fields import Word, field
from cython.cimports.games.solvers.frontier import Frontier
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.engine import MAX_MOVES
from games.moves import Move
from games.solvers.outcome import UNLIMITED, Outcome, OutOfBudget, Solved, Unknown, Unwinnable

GREEDY, BEAM, EXACT, DIVE = range(4)  # the orders
POINTS_A_MOVE = 16
TOO_LONG = MAX_MOVES + 1
EXPANDED = 2**32  # in a note
HELD_PRIORITY, HELD_STATE = 1, 2  # where they are in a held child's record, after its note

FIRST_WIDTH, WIDENING = 16, 3
PROOF_SHARE = 6  # the nodes that a try for a proof gets, for each that the last beam spent


def _note(parent: Word, moves: Word, step: Word) -> Word:
    return (parent << 33) | (moves << 16) | step


def _parent_of(note: Word) -> cython.int:
    return field(note, 33, 31)


def _moves_of(note: Word) -> cython.int:
    return field(note, 16, 16)


def _step_of(note: Word) -> cython.int:
    return field(note, 0, 16)


class Search:
    """`steps` is the best win found, or None, and `length` its number of moves.

    `proven` says that no win is shorter than `length`, or that there is none at all.
    """

    def __init__(self, meter: Meter, start: Sequence[int]) -> None:
        """`start` is the words of a state that is not won."""
        self.meter = meter
        self.start = tuple(start)
        self.state = Words(meter, len(start))
        self.child = Words(meter, len(start))
        self.held = Words(meter, 128)  # a record for each child that is put by
        self.record_size = HELD_STATE + len(start)
        self.steps: list[int] | None = None
        self.length = TOO_LONG
        self.proven = False
        self.floor = 0  # no win is shorter
        self.parent = self.moves = 0  # the number of `state`, and the moves that led to it
        self.frontier: Frontier = None  # each pass has its own

    def expand(self) -> cython.int:
        """For each step from `state`, write the state that follows into `child` and `offer` it."""
        raise NotImplementedError

    def bound(self) -> cython.int:
        """Moves that `child` cannot be won in less than. Zero if and only if it is won."""
        raise NotImplementedError

    def guess(self) -> cython.int:
        """How far `child` looks from a win, in points. Zero if and only if it is won."""
        raise NotImplementedError

    def offer(self, step: cython.int, cost: cython.int) -> cython.int:
        """Consider `child`, `cost` moves after `state`. `step` is any code of 16 bits."""
        moves: cython.int = self.moves + cost
        if not self._may_be_shorter(moves):
            return 0
        note: Word = _note(self.parent, moves, step)
        estimate: cython.int = self.bound() if self.order == EXACT else self.guess()
        if not estimate:
            self.win, self.length = note, moves
            return 0
        priority: cython.int = self.pace * moves + estimate
        # No win through `child` is shorter than its moves and its bound together.
        if self.order == EXACT and not self._may_be_shorter(priority):
            return 0
        if self.order == BEAM and not (
            self.frontier.admits(priority) and self._may_be_shorter(moves + self.bound())
        ):
            return 0
        return self._hold(note, priority)

    def beat(self, length: int) -> None:
        """Look only for wins shorter than one that was found elsewhere."""
        self.length = min(self.length, length)

    def greedy(self, pace: int = 0, nodes: int = UNLIMITED) -> None:
        """Follow the best guess to the first win, charging `pace` points for each move made."""
        with self._pass(GREEDY, pace, nodes=nodes), cython.nogil:
            self._follow_guesses()

    def dive(self, pace: int, nodes: int, choices: int) -> None:
        """Like `greedy`, keeping only each state's best `choices` steps, so it proves nothing."""
        self.choices = choices
        with self._pass(DIVE, pace, nodes=nodes), cython.nogil:
            self.complete = False
            self._follow_guesses()

    def beam(self, width: int) -> None:
        """Advance a step at a time, keeping the `width` states that promise the shortest wins."""
        layer: Words = Words(self.meter, width)
        with self._pass(BEAM, POINTS_A_MOVE, capacity=width), cython.nogil:
            while self.frontier.count:
                size: cython.longlong = self.frontier.count
                self.complete &= size < self.frontier.capacity  # a full layer may have dropped some
                for index in range(size):
                    layer.at[index] = self.frontier.pop()
                for index in range(size):
                    self._visit(layer.at[index])

    def exact(self, nodes: int = UNLIMITED) -> None:
        """A*: expand the states in the order of the shortest win that each might be part of."""
        with self._pass(EXACT, pace=1, nodes=nodes), cython.nogil:
            while self.frontier.count and self.frontier.lowest() < self.length:
                self.floor = max(self.floor, self.frontier.lowest())
                if self.meter.nodes >= self.last_node:
                    self.complete = False
                    break
                self._visit(self.frontier.pop())

    def shorten(self) -> None:
        """Run ever wider beams, and try for a proof whenever one of them finds nothing shorter.

        Each round costs a few times the last, so any budget is shared out in the same way. When
        the budget is spent this returns, with the best win so far.
        """
        width, last_try = FIRST_WIDTH, 0
        with suppress(OutOfBudget, MemoryError):
            while not self.proven:
                length, spent = self.length, self.meter.nodes
                self.beam(width)
                width *= WIDENING
                allowance = PROOF_SHARE * (self.meter.nodes - spent)
                # Each further move that a proof has to rule out about doubles its cost.
                within_reach = (last_try << (length - self.floor)) <= 2 * allowance
                if self.length == length and within_reach and not self.proven:
                    last_try = allowance
                    with suppress(OutOfBudget):  # if memory ran out, a beam may still fit
                        self.exact(allowance)

    def outcome(self, write: Callable[[list[int]], Sequence[Move]]) -> Outcome:
        """What is known so far. `write` turns steps into moves."""
        if self.steps is None:
            return Unwinnable() if self.proven else Unknown()
        return Solved(tuple(write(self.steps)), shortest=self.proven)

    @contextmanager
    def _pass(
        self, order: int, pace: int, nodes: int = UNLIMITED, capacity: int = UNLIMITED
    ) -> Iterator[None]:
        """Set up a pass. However it ends, keep its win and give its memory back."""
        self.order, self.pace, self.last_node = order, pace, self.meter.nodes + nodes
        self.win, self.complete = 0, True
        try:
            self.seen = States(self.meter, self.state.size, notes=1)
            self.frontier = Frontier(self.meter, capacity)
            self.state.load(self.start)
            self.frontier.push(self.seen.add(self.state.at), 0)
            yield
            self.proven |= self.complete
        finally:
            if self.win:
                self.steps = self._steps_to_win()
            self.seen = self.frontier = None

    def _steps_to_win(self) -> list[int]:
        note: Word = self.win
        steps = [_step_of(note)]
        while _parent_of(note):
            note = self.seen.note(_parent_of(note), 0)
            steps.append(_step_of(note))
        return steps[::-1]

    def _follow_guesses(self) -> cython.int:
        while self.frontier.count and not self.win and self.meter.nodes < self.last_node:
            self._visit(self.frontier.pop())
        # It keeps the first way to each state, so all that it can prove is that there is no win.
        self.complete &= self.length == TOO_LONG and not self.frontier.count

    def _visit(self, number: cython.int) -> cython.int:
        note: Word = self.seen.note(number, 0)
        if note & EXPANDED:  # it was queued again, by a shorter way
            return 0
        self.meter.spend()
        self.seen.set_note(number, 0, note | EXPANDED)
        self.seen.read(number, self.state.at)
        self.parent, self.moves = number, _moves_of(note)
        self.held_count = 0
        self.expand()
        if self.order == DIVE:
            return self._queue_best_held()
        for index in range(self.held_count):
            self._queue(self._record(index))
        return 0

    def _may_be_shorter(self, length: cython.int) -> cython.bint:
        if length < self.length:
            return True
        self.complete &= self.length < TOO_LONG  # a line too long to submit is still a win
        return False

    def _hold(self, note: Word, priority: cython.int) -> cython.int:
        """Put `child` by until its siblings are known, so that their look-ups wait together."""
        if self.order != DIVE:
            self.seen.expect(self.child.at)
        start: cython.longlong = self._record(self.held_count)
        self.held_count += 1
        if start + self.record_size > self.held.size:
            self.held.grow(start + self.record_size)
        self.held.at[start], self.held.at[start + HELD_PRIORITY] = note, priority
        index: cython.longlong
        for index in range(self.child.size):
            self.held.at[start + HELD_STATE + index] = self.child.at[index]

    def _record(self, index: cython.longlong) -> cython.longlong:
        return index * self.record_size

    def _queue_best_held(self) -> cython.int:
        enough: cython.int = self.seen.count + self.choices
        index: cython.longlong
        while self.held_count and self.seen.count < enough:
            best: cython.longlong = 0
            for index in range(self.held_count):
                start: cython.longlong = self._record(index)
                if self.held.at[start + HELD_PRIORITY] <= self.held.at[best + HELD_PRIORITY]:
                    best = start
            self._queue(best)
            self.held_count -= 1
            for index in range(self.record_size):  # the last record fills the gap
                self.held.at[best + index] = self.held.at[self._record(self.held_count) + index]

    def _queue(self, start: cython.longlong) -> cython.int:
        """Queue a held child if it is new or, where length matters, now reached in fewer moves."""
        note: Word = self.held.at[start]
        priority: cython.int = self.held.at[start + HELD_PRIORITY]
        if not self.frontier.admits(priority):
            return 0
        index: cython.longlong
        for index in range(self.child.size):
            self.child.at[index] = self.held.at[start + HELD_STATE + index]
        new: cython.int = self.seen.count
        number: cython.int = self.seen.add(self.child.at)
        if number == new or (
            self.order in (BEAM, EXACT) and _moves_of(note) < _moves_of(self.seen.note(number, 0))
        ):
            self.seen.set_note(number, 0, note)
            self.frontier.push(number, priority)
        return 0
