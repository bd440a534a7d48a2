"""Takes the detours out of a winning line. Each cut is kept only if the line still wins."""

from collections.abc import Iterator

import cython
from cython.cimports.games.solvers.codes import length_of, shift_step, source_of, target_of
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.rules import DRAW, Rules
from cython.cimports.games.solvers.words import Words

from games.families.spider import Spider
from games.solvers.outcome import Budget
from games.table import Position


def straighten(game: Spider, position: Position, line: list[int]) -> list[int]:
    """The line with no loop, no step to spare, and no run moved twice where once would do."""
    # Its own meter, because a win is also straightened after the search has spent its budget.
    meter = Meter(Budget(seconds=None))
    editor = Editor(meter, Rules(meter, game, position))
    while len(shorter := editor.take_shortcuts(editor.cut_loops(line))) < len(line):
        line = shorter
    return line


class Editor:
    def __init__(self, meter: Meter, rules: Rules) -> None:
        self.rules = rules
        self.state = Words(meter, rules.columns + 1)
        self.trial = Words(meter, rules.columns + 1)

    def cut_loops(self, line: list[int]) -> list[int]:
        """From each state, go on as the line does when it is there for the last time."""
        self.state.load(self.rules.start)
        states = [self.rules.start]
        for step in line:
            self.rules.play(self.state.at, step)
            states.append(tuple([self.state.at[index] for index in range(self.state.size)]))
        last_visit = {state: played for played, state in enumerate(states)}
        kept, played = [], 0
        while (played := last_visit[states[played]]) < len(line):
            kept.append(line[played])
            played += 1
        return kept

    def take_shortcuts(self, line: list[int]) -> list[int]:
        self.state.load(self.rules.start)
        kept = []
        while line:
            for shortcut in _shortcuts(line):
                if length := self._steps_to_win(shortcut):
                    line = shortcut[:length]
                    break
            else:
                self.rules.play(self.state.at, line[0])
                kept.append(line[0])
                line = line[1:]
        return kept

    def _steps_to_win(self, line: list[int]) -> int:
        """How many of the steps it takes to win from `state`, or 0 if they do not win."""
        index: cython.int
        for index in range(self.state.size):
            self.trial.at[index] = self.state.at[index]
        for index in range(len(line)):
            if not self.rules.allows(self.trial.at, line[index]):
                break
            self.rules.play(self.trial.at, line[index])
            if self.rules.is_won(self.trial.at):
                return index + 1
        return 0


def _shortcuts(line: list[int]) -> Iterator[list[int]]:
    """Shorter lines that do without the first step, or merge it with its run's next move."""
    if line[0] == DRAW:
        return
    yield line[1:]
    again: cython.int = _next_move_of_run(line)
    if not again:
        return
    origin, stop, goal = source_of(line[0]), target_of(line[0]), target_of(line[again])
    between, after = line[1:again], line[again + 1 :]
    late = [] if goal == origin else [shift_step(origin, goal, length_of(line[again]))]
    early = [] if goal == origin else [shift_step(origin, goal, length_of(line[0]))]
    yield between + late + after
    yield early + between + after
    # Cards that were laid on the run while it stopped may have to follow it.
    yield _redirected(between, stop, origin) + late + after
    yield early + _redirected(between, stop, goal) + after


@cython.cfunc
def _next_move_of_run(line: list[int]) -> cython.int:
    """Where in the line the first step's run moves on, with what has been added to it, or 0."""
    column: cython.int = target_of(line[0])
    cards: cython.int = length_of(line[0])
    for index in range(1, len(line)):
        step: cython.int = line[index]
        if step == DRAW:
            cards += 1
        elif target_of(step) == column:
            cards += length_of(step)
        elif source_of(step) == column:
            cards -= length_of(step)
            if cards <= 0:
                return index if cards == 0 else 0
    return 0


@cython.cfunc
def _redirected(steps: list[int], old: cython.int, new: cython.int) -> list[int]:
    """The steps with one column in the place of another."""
    redirected = []
    step: cython.int
    for step in steps:
        source: cython.int = new if source_of(step) == old else source_of(step)
        target: cython.int = new if target_of(step) == old else target_of(step)
        redirected.append(DRAW if step == DRAW else shift_step(source, target, length_of(step)))
    return redirected
