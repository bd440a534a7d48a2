"""The chance of a win through a game, and how much of its change was skill and how much luck.

A move is judged by what could be seen when it was made. The game is cut into *stretches*, each
ending with a move that shows a new card. Within one nothing is learnt, so the chance can only
fall, and only by a choice that cannot be taken back. From one to the next it moves by luck.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import prod, sqrt

from games.engine import Moves, has_choice, listed, parsed, trail
from games.game import Game
from games.moves import Move
from games.notebook import DIGITS, Notebook, Notes, OutOfTime
from games.sight import Sight, sight_of
from games.table import Position
from games.take_backs import can_take_back

LEAST_FALL = 0.005  # a smaller one is not traced to its move
LEAST_COST = 0.02  # a move that falls short of another by less is as good
# The cost of a mistake, in deviations of the game's result. An estimate needs room for its noise.
MISTAKE_IF_EXACT = 0.1  # 5 points at evens, and 3 at one in ten
MISTAKE_IF_ESTIMATED = 0.2


@dataclass(frozen=True)
class Step:
    """A move that was a choice. Both chances are from before any card that the move shows."""

    index: int
    move: Move
    chance: float
    best_line: tuple[Move, ...]  # one move, or the draws that lead to one and then that
    best_chance: float
    mistake: bool = False

    @property
    def best(self) -> Move:
        return self.best_line[0]

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


@dataclass(frozen=True)
class Reckoning:
    """It covers the game from the opening, as far as the time allowed."""

    chances: list[float]  # the one after `n` moves is at `n`
    steps: list[Step]
    is_whole: bool
    notes: Notes = field(compare=False, repr=False)

    @property
    def skill(self) -> float:
        """The share of the chance that the moves kept: 1 if none cost any, 0 after a fatal one."""
        kept = (step.chance / step.best_chance for step in self.steps if step.cost)
        return round(prod(kept, start=1.0), DIGITS)

    @property
    def luck(self) -> float:
        """The change in the chance that the moves do not explain. Noise on the way cancels out."""
        change = self.chances[-1] - self.chances[0] if self.chances else 0.0
        return round(change + sum(step.cost for step in self.steps), DIGITS)


def reckon(
    game: Game, opening: Position, moves: Moves, seconds: float, notes: Notes | None = None
) -> Reckoning:
    """With the `notes` of an unfinished reckoning of the same game, it gets further."""
    deadline, entries = time.monotonic() + seconds, listed(moves)
    sights = [sight_of(position) for position in trail(game, opening, entries)]
    line = parsed(entries)
    notebook = Notebook(game, sights, notes or {}, deadline)
    chances: list[float] = []
    steps: list[Step] = []
    try:
        for stretch in _stretches(sights):
            its_chances, its_steps = _reckon_stretch(notebook, line, stretch)
            chances += its_chances
            steps += its_steps
    except OutOfTime:
        pass
    return Reckoning(chances, steps, len(chances) == len(sights), notebook.notes)


def _stretches(sights: Sequence[Sight]) -> Iterator[range]:
    """The positions of each. To turn up a card that is known already teaches nothing."""
    starts = [
        index
        for index, (before, after) in enumerate(pairwise(sights), start=1)
        if before.unseen != after.unseen and not before.is_whole
    ]
    return (range(*ends) for ends in pairwise([0, *starts, len(sights)]))


def _reckon_stretch(
    notebook: Notebook, line: Sequence[Move], stretch: range
) -> tuple[list[float], list[Step]]:
    game, tables = notebook.game, {index: notebook.sights[index].table for index in stretch}
    choices = [index for index in stretch if index < len(line) and has_choice(game, tables[index])]
    binding = [index for index in choices if not can_take_back(game, tables[index], line[index])]

    def chance_after(count: int) -> float:
        """So many of the binding moves."""
        if count == len(binding) and len(line) in stretch:
            return notebook.chance(len(line))
        if count == 0:
            return notebook.chance(stretch.start)
        return notebook.chance(binding[count - 1], line[binding[count - 1]])

    levels = _falling(chance_after, len(binding))
    falls_to = dict(zip(binding, levels[1:], strict=True))
    chances = [levels[0]]
    for index in stretch:
        chances.append(falls_to.get(index, chances[-1]))
    ends = dict(zip(stretch, pairwise(chances), strict=True))
    return chances[:-1], [_step(notebook, index, line[index], *ends[index]) for index in choices]


def _falling(estimate: Callable[[int], float], last: int) -> list[float]:
    """The estimates from 0 to `last`, made never to rise. Bisection asks for few of them.

    What was reached could be reached from any earlier point, so a dip on the way is only noise.
    """

    def after(low: int, top: float, high: int, bottom: float) -> list[float]:
        if high - low == 1 or top - bottom < LEAST_FALL:
            return [top] * (high - low - 1) + [bottom]
        middle = (low + high) // 2
        level = min(top, max(bottom, estimate(middle)))
        return after(low, top, middle, level) + after(middle, level, high, bottom)

    end = estimate(last)
    start = end if end == 1 or not last else max(end, estimate(0))
    return [start, *after(0, start, last, end)] if last else [start]


def _step(notebook: Notebook, index: int, move: Move, before: float, after: float) -> Step:
    """A fall is held against a move only if the careful player has another that avoids it.

    The highest of all the moves' estimates would not do, since it is the likeliest to be noise.
    """
    other = notebook.choice(index) if before - after >= LEAST_COST else None
    if not other or other.line[0] == move or other.chance - after < LEAST_COST:
        return Step(index, move, after, (move,), after)
    best_chance = min(before, other.chance)
    middle = (after + best_chance) / 2
    deviations = (best_chance - after) / sqrt(middle * (1 - middle))
    least = MISTAKE_IF_EXACT if notebook.is_exact(index) else MISTAKE_IF_ESTIMATED
    return Step(index, move, after, other.line, best_chance, mistake=deviations >= least)
