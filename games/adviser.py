"""Answers questions about the positions of one deal, by a deadline."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from games.appraisal import shortened
from games.engine import Moves, legal_moves, listed, play, trail
from games.errors import TooManyMoves
from games.game import Game
from games.moves import Move, parse_move
from games.solvers import Budget, Outcome, Solved, Unknown, Unwinnable, solve
from games.table import Position

MEGABYTES = 32  # it runs inside a web worker
POLISH = 0.05  # seconds spent on making a new line shorter


class _Ending(NamedTuple):
    """The last `length` moves of a win. All the positions on a line share the one copy of it."""

    length: int
    line: tuple[Move, ...]


class _Fork(NamedTuple):
    """A position, and where each move that has been played from it leads."""

    position: Position
    onward: dict[Move, "_Fork"]


class Adviser:
    """It knows some winning lines from the opening, and turns to the solver off them.

    A search that runs out of time settles nothing, and a later one may find a win through the same
    position. So advice is read from what is known once all the searching is over.
    """

    def __init__(self, game: Game, opening: Position, lines: Iterable[str], seconds: float) -> None:
        self.game = game
        self.deadline = time.monotonic() + seconds
        self.known: dict[Hashable, _Ending] = {}
        self._lost: set[Hashable] = set()
        self._opening = _Fork(opening, {})
        for line in lines:
            self.study(line)

    def follow(self, moves: Moves) -> tuple[list[Position], tuple[Move, ...]]:
        """The trail from the opening, and its moves. What lines have in common is played once."""
        fork, positions, played = self._opening, [self._opening.position], []
        for index, entry in enumerate(listed(moves)):
            move = parse_move(entry, index) if isinstance(entry, str) else entry
            if move not in fork.onward:
                fork.onward[move] = _Fork(play(self.game, fork.position, move, index), {})
            fork = fork.onward[move]
            positions.append(fork.position)
            played.append(move)
        return positions, tuple(played)

    def study(self, line: str) -> int | None:
        """Learn a win from the opening, and give its length. None if it is no win that counts."""
        try:
            positions, moves = self.follow(line)
        except TooManyMoves:
            return None
        if not self.game.is_won(positions[-1]):
            return None
        self._learn(positions, moves)
        return len(moves)

    def known_win(self, position: Position) -> tuple[Move, ...] | None:
        ending = self.known.get(_key(position))
        return None if ending is None else ending.line[len(ending.line) - ending.length :]

    def moves_to_win(self, position: Position) -> int | None:
        """The length of `known_win`, without the cost of copying it."""
        ending = self.known.get(_key(position))
        return None if ending is None else ending.length

    def is_proven_lost(self, position: Position) -> bool:
        return _key(position) in self._lost

    def win_from(self, position: Position, share: float) -> Outcome:
        """Any win, for at most this share of the time that is left."""
        if (line := self.known_win(position)) is not None:
            return Solved(line, shortest=False)
        outcome = self._solve(position, share, first=True)
        if isinstance(outcome, Solved):
            outcome = shortened(self.game, position, outcome, self._budget(share, POLISH))
            self._learn(trail(self.game, position, outcome.line), outcome.line)
        return outcome

    def best_win_from(self, position: Position, share: float) -> Outcome:
        """The shortest win that this share of the time can find."""
        outcome = self._solve(position, share, first=False)
        if isinstance(outcome, Solved):
            self._learn(trail(self.game, position, outcome.line), outcome.line)
        if (line := self.known_win(position)) is None:
            return outcome
        return Solved(line, shortest=isinstance(outcome, Solved) and outcome.shortest)

    def rejoin(self, position: Position) -> tuple[Move, ...] | None:
        """A win that is back on a known line within two moves, for when the solver is at a loss."""
        paths: list[tuple[Position, tuple[Move, ...]]] = [(position, ())]
        for start, path in paths:
            if time.monotonic() > self.deadline:
                break
            for move in legal_moves(self.game, start):
                reached = play(self.game, start, move)
                if (rest := self.known_win(reached)) is not None:
                    return (*path, move, *rest)
                if not path:
                    paths.append((reached, (move,)))
        return None

    def _solve(self, position: Position, share: float, first: bool) -> Outcome:
        budget = self._budget(share)
        outcome = solve(self.game, position, budget, first=first) if budget.seconds else Unknown()
        if isinstance(outcome, Unwinnable):
            self._lost.add(_key(position))
        return outcome

    def _budget(self, share: float, most: float = float("inf")) -> Budget:
        left = max(0.0, self.deadline - time.monotonic())
        return Budget(seconds=min(left * share, most), megabytes=MEGABYTES)

    def _learn(self, positions: Sequence[Position], line: tuple[Move, ...]) -> None:
        """Each position keeps its shortest known win, so that following advice never circles."""
        for index, position in enumerate(positions):
            key, ending = _key(position), _Ending(len(line) - index, line)
            if ending.length < self.known.setdefault(key, ending).length:
                self.known[key] = ending


def last_good(positions: Sequence[Position], start: int, is_good: Callable[[int], bool]) -> int:
    """Bisect for the last good position, where `start` is good and the final one is not."""
    good, bad = start, len(positions) - 1
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if is_good(middle) else (good, middle)
    return good


def last_shown_good(
    positions: Sequence[Position],
    is_known_good: Callable[[int], bool],
    search: Callable[[int], object],
) -> int | None:
    """The last position that is known to be good, once `search` has been tried by bisection.

    It may be one whose own search failed, even the final one: a later win can pass through it.
    """

    def last_known(earliest: int) -> int:
        return next(filter(is_known_good, range(len(positions) - 1, earliest, -1)), earliest)

    def is_good(index: int) -> bool:
        if not is_known_good(index):
            search(index)
        return is_known_good(index)

    start = last_known(0)
    return last_known(last_good(positions, start, is_good)) if is_good(start) else None


def _key(position: Position) -> Hashable:
    return position.redeals, *position.piles.values()
