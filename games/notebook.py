"""What the careful player says about the positions of one game, asked until a deadline.

Its answers follow from the sight alone. So they are noted, and work that ran out of time can be
begun again from the notes, in any process, and come to the same end.
"""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from games.careful import careful_player
from games.dead_ends import is_dead_end
from games.engine import Status, parsed, replay, status
from games.game import Game
from games.moves import Move, format_moves
from games.sight import Sight, sight_of
from games.table import STOCK

Notes = dict[str, Any]  # as JSON holds them

DIGITS = 3
LEAST_DOUBT = 0.001  # only what is certain is noted as 0 or 1


class OutOfTime(Exception):
    """The answer is not among the notes, and it is too late to ask."""


class Option(NamedTuple):
    line: tuple[Move, ...]  # a plan, as far as its first move that does more than turn the stock
    chance: float


class Notebook:
    """A question is never cut short, since its budget counts nodes. The first is always asked."""

    def __init__(self, game: Game, sights: Sequence[Sight], notes: Notes, deadline: float) -> None:
        self.game = game
        self.sights = sights
        self.notes = dict(notes)
        self._player = careful_player(game)
        self._deadline = deadline
        self._slowest: float | None = None

    def chance(self, index: int, move: Move | None = None) -> float:
        """After so many moves, and then `move` if there is one, before its card is seen."""
        sight = self.sights[index]
        return float(self._noted(f"{index} {move or ''}", lambda: self._chance(sight, move)))

    def choice(self, index: int) -> Option | None:
        """What the careful player would do after so many moves. None if it would give up."""
        found = self._noted(f"{index}?", lambda: self._choice(self.sights[index]))
        return Option(parsed(found[0]), found[1]) if found else None

    def is_exact(self, index: int) -> bool:
        """Whether the chance after so many moves is reckoned, and no estimate."""
        sight = self.sights[index]
        return self._noted(f"{index}=", lambda: self._player.exact_chance(sight, None)) is not None

    def _noted(self, question: str, ask: Callable[[], Any]) -> Any:
        if question not in self.notes:
            started = time.monotonic()
            if self._slowest is not None and started + self._slowest > self._deadline:
                raise OutOfTime
            self.notes[question] = ask()
            self._slowest = max(self._slowest or 0, time.monotonic() - started)
        return self.notes[question]

    def _chance(self, sight: Sight, move: Move | None) -> float:
        if move and (after := sight.after(self.game, move)):
            return self._chance(after, None)
        if not move and self._is_seen_lost(sight):
            return 0.0
        chance = self._player.chance(sight, move)
        if chance in (0, 1):
            return chance
        return min(max(round(chance, DIGITS), LEAST_DOUBT), 1 - LEAST_DOUBT)

    def _choice(self, sight: Sight) -> tuple[str, float] | None:
        """A plan is worth what it comes to, which is also how the moves played are judged."""
        if not (plan := self._player.plan(sight)):
            return None
        last_sight = sight_of(replay(self.game, sight.table, plan[:-1]))
        length = next((count for count, move in enumerate(plan, start=1) if move.source), 1)
        return format_moves(plan[:length]), self._chance(last_sight, plan[-1])

    def _is_seen_lost(self, sight: Sight) -> bool:
        """An estimate is never quite 0. Whether it is a dead end may depend on an unseen stock."""
        if STOCK in sight.unseen:
            return status(self.game, sight.table) is Status.STUCK
        return is_dead_end(self.game, sight.table)
