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
from cython.cimports.games.solvers.frontier import Frontier
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.engine import MAX_MOVES
from games.moves import Move
from games.solvers.outcome import Outcome, OutOfBudget, Solved, Unknown, Unwinnable

GREEDY = cython.declare(cython.int, 0)
BEAM = cython.declare(cython.int, 1)
EXACT = cython.declare(cython.int, 2)
DIVE = 3  # in search.pxd, since a family may leave out more steps in a dive

EXPANDED = cython.declare(cython.ulonglong, 2**32)
MOVES = cython.declare(cython.ulonglong, 2**32 - 2**16)
TOO_LONG = cython.declare(cython.int, MAX_MOVES + 1)
POINTS_A_MOVE = cython.declare(cython.int, 16)
UNLIMITED = 2**60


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
        self.held = Words(meter, 128)  # for each child put by: its note, its priority, its words
        self.steps: list[int] | None = None
        self.length = TOO_LONG
        self.proven = False
        self.floor = 0  # no win is shorter
        self.parent = self.moves = 0  # the number of `state`, and the moves that led to it
        self.frontier: Frontier = None  # each pass has its own

    def expand(self) -> cython.int:
        """For each step from `state`, write the state that follows into `child` and `offer` it."""
        with cython.gil:
            raise NotImplementedError

    def bound(self) -> cython.int:
        """Moves that `child` cannot be won in less than. Zero if and only if it is won."""
        with cython.gil:
            raise NotImplementedError

    def guess(self) -> cython.int:
        """How far `child` looks from a win, at 16 points a move. Zero if and only if it is won."""
        with cython.gil:
            raise NotImplementedError

    def offer(self, step: cython.int, cost: cython.int) -> cython.int:
        """Consider `child`, `cost` moves after `state`. `step` is any code of 16 bits."""
        moves: cython.int = self.moves + cost
        if not self._may_be_shorter(moves):
            return 0
        note: cython.ulonglong = self.parent
        note = note << 33 | moves << 16 | step
        estimate: cython.int = self.bound() if self.order == EXACT else self.guess()
        if not estimate:
            self.win, self.length = note, moves
            return 0
        priority: cython.int = self.pace * moves + estimate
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
        last_node: cython.longlong = self.meter.nodes + nodes
        with self._pass(GREEDY, pace, UNLIMITED), cython.nogil:
            self._run_greedy(last_node)

    def dive(self, pace: int, nodes: int, choices: int) -> None:
        """Like `greedy`, keeping only each state's best `choices` steps, so it proves nothing."""
        last_node: cython.longlong = self.meter.nodes + nodes
        self.choices = choices
        with self._pass(DIVE, pace, UNLIMITED), cython.nogil:
            self.complete = False
            self._run_greedy(last_node)

    def beam(self, width: int) -> None:
        """Advance a step at a time, keeping the `width` states that promise the shortest wins."""
        layer: Words = Words(self.meter, width)
        with self._pass(BEAM, POINTS_A_MOVE, width), cython.nogil:
            self._run_beam(layer)

    def exact(self, nodes: int = UNLIMITED) -> None:
        """A*: expand the states in the order of the shortest win that each might be part of."""
        last_node: cython.longlong = self.meter.nodes + nodes
        with self._pass(EXACT, 1, UNLIMITED), cython.nogil:
            self._run_exact(last_node)

    def shorten(self) -> None:
        """Run ever wider beams, and try for a proof whenever one of them finds nothing shorter.

        Each round costs a few times the last, so any budget is shared out in the same way. When
        the budget is spent this returns, with the best win so far.
        """
        width, last_try = 16, 0
        with suppress(OutOfBudget, MemoryError):
            while not self.proven:
                length, spent = self.length, self.meter.nodes
                self.beam(width)
                width *= 3
                allowance = 6 * (self.meter.nodes - spent)
                # Each further move that a proof has to rule out about doubles its cost.
                within_reach = last_try << (length - self.floor) <= 2 * allowance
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
    def _pass(self, order: int, pace: int, capacity: int) -> Iterator[None]:
        """Set up a pass. However it ends, keep its win and give its memory back."""
        self.order, self.pace = order, pace
        self.win, self.complete = 0, True
        try:
            self.seen = States(self.meter, self.state.size, 1)
            self.frontier = Frontier(self.meter, capacity)
            for index, word in enumerate(self.start):
                self.state.at[index] = word
            self.frontier.push(self.seen.add(self.state.at), 0)
            yield
            self.proven |= self.complete
        finally:
            if self.win:
                self.steps = self._steps_to_win()
            self.seen = self.frontier = None

    def _steps_to_win(self) -> list[int]:
        note: cython.ulonglong = self.win
        steps = [note & 0xFFFF]
        while note >> 33:
            note = self.seen.note(note >> 33, 0)
            steps.append(note & 0xFFFF)
        return steps[::-1]

    def _run_greedy(self, last_node: cython.longlong) -> cython.int:
        while self.frontier.count and not self.win and self.meter.nodes < last_node:
            self._visit(self.frontier.pop())
        # It keeps the first way to each state, so all that it can prove is that there is no win.
        self.complete &= self.length == TOO_LONG and not self.frontier.count
        return 0

    def _run_beam(self, layer: Words) -> cython.int:
        index: cython.longlong
        while self.frontier.count:
            count: cython.longlong = self.frontier.count
            self.complete &= count < self.frontier.capacity
            for index in range(count):
                layer.at[index] = self.frontier.pop()
            for index in range(count):
                self._visit(layer.at[index])
        return 0

    def _run_exact(self, last_node: cython.longlong) -> cython.int:
        while self.frontier.count and self.frontier.lowest() < self.length:
            self.floor = max(self.floor, self.frontier.lowest())
            if self.meter.nodes >= last_node:
                self.complete = False
                break
            self._visit(self.frontier.pop())
        return 0

    def _visit(self, number: cython.int) -> cython.int:
        note: cython.ulonglong = self.seen.note(number, 0)
        if note & EXPANDED:  # it was queued again, by a shorter way
            return 0
        self.meter.spend()
        self.seen.set_note(number, 0, note | EXPANDED)
        self.seen.read(number, self.state.at)
        self.parent, self.moves = number, (note & MOVES) >> 16
        self.held_words = 0
        self.expand()
        return self._queue_best_held() if self.order == DIVE else self._queue_held()

    def _may_be_shorter(self, length: cython.int) -> cython.bint:
        if length < self.length:
            return True
        self.complete &= self.length < TOO_LONG  # a line too long to submit is still a win
        return False

    def _hold(self, note: cython.ulonglong, priority: cython.int) -> cython.int:
        """Put `child` by until its siblings are known, so that their look-ups wait together."""
        if self.order != DIVE:
            self.seen.expect(self.child.at)
        start: cython.longlong = self.held_words
        self.held_words += 2 + self.child.size
        if self.held_words > self.held.size:
            self.held.grow(self.held_words)
        self.held.at[start], self.held.at[start + 1] = note, priority
        index: cython.longlong
        for index in range(self.child.size):
            self.held.at[start + 2 + index] = self.child.at[index]
        return 0

    def _queue_held(self) -> cython.int:
        start: cython.longlong = 0
        while start < self.held_words:
            self._queue(start)
            start += 2 + self.child.size
        return 0

    def _queue_best_held(self) -> cython.int:
        enough: cython.int = self.seen.count + self.choices
        while self.held_words and self.seen.count < enough:
            best: cython.longlong = 0
            start: cython.longlong = 0
            while start < self.held_words:
                best = start if self.held.at[start + 1] <= self.held.at[best + 1] else best
                start += 2 + self.child.size
            self._queue(best)
            self.held_words -= 2 + self.child.size
            for start in range(2 + self.child.size):
                self.held.at[best + start] = self.held.at[self.held_words + start]
        return 0

    def _queue(self, start: cython.longlong) -> cython.int:
        """Queue a held child if it is new or, where length matters, now reached in fewer moves."""
        note: cython.ulonglong = self.held.at[start]
        priority: cython.int = self.held.at[start + 1]
        if not self.frontier.admits(priority):
            return 0
        index: cython.longlong
        for index in range(self.child.size):
            self.child.at[index] = self.held.at[start + 2 + index]
        new: cython.int = self.seen.count
        number: cython.int = self.seen.add(self.child.at)
        if number == new or (
            self.order in (BEAM, EXACT) and note & MOVES < self.seen.note(number, 0) & MOVES
        ):
            self.seen.set_note(number, 0, note)
            self.frontier.push(number, priority)
        return 0
