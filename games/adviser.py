"""Answers questions about the positions of one deal, by a deadline."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress

from games.appraisal import shortened
from games.engine import legal_moves, parsed, play, trail
from games.errors import TooManyMoves
from games.game import Game
from games.moves import Move
from games.solvers import Budget, Outcome, Solved, Unknown, solve
from games.table import Position

MEGABYTES = 32  # it runs inside a web worker
POLISH = 0.05  # seconds spent on making a new line shorter


class Adviser:
    """It knows some winning lines from the opening, and turns to the solver off them."""

    def __init__(self, game: Game, opening: Position, lines: Iterable[str], seconds: float) -> None:
        self.game = game
        self.deadline = time.monotonic() + seconds
        self.known: dict[Hashable, tuple[Move, ...]] = {}
        for line in filter(None, lines):
            with suppress(TooManyMoves):
                self._learn(opening, parsed(line))

    def known_win(self, position: Position) -> tuple[Move, ...] | None:
        return self.known.get(_key(position))

    def win_from(self, position: Position, share: float) -> Outcome:
        """Any win, for at most this share of the time that is left."""
        if (line := self.known_win(position)) is not None:
            return Solved(line, shortest=False)
        outcome = self._solve(position, share, first=True)
        if isinstance(outcome, Solved):
            outcome = shortened(self.game, position, outcome, self._budget(share, POLISH))
            self._learn(position, outcome.line)
        return outcome

    def best_win_from(self, position: Position, share: float) -> Outcome:
        """The shortest win that this share of the time can find."""
        outcome = self._solve(position, share, first=False)
        if isinstance(outcome, Solved):
            self._learn(position, outcome.line)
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
        return solve(self.game, position, budget, first=first) if budget.seconds else Unknown()

    def _budget(self, share: float, most: float = float("inf")) -> Budget:
        left = max(0.0, self.deadline - time.monotonic())
        return Budget(seconds=min(left * share, most), megabytes=MEGABYTES)

    def _learn(self, start: Position, line: tuple[Move, ...]) -> None:
        """Each position keeps its shortest known win, so that following advice never circles."""
        for index, position in enumerate(trail(self.game, start, line)):
            key, rest = _key(position), line[index:]
            self.known[key] = min(self.known.get(key, rest), rest, key=len)


def last_good(positions: Sequence[Position], start: int, is_good: Callable[[int], bool]) -> int:
    """Bisect for the last good position, where `start` is good and the final one is not."""
    good, bad = start, len(positions) - 1
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if is_good(middle) else (good, middle)
    return good


def _key(position: Position) -> Hashable:
    return position.redeals, *position.piles.values()
