"""The careful golf player.

It chooses among *ventures*: ways to play on until an unseen card shows. Where their chances can be
reckoned exactly within a budget, they are. Otherwise each is played out on many orders of the
unseen cards, by a `Forecast` if the tableau is face up, and by `Hunches` if it is not.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import NamedTuple

from games.careful.golf import forecast, hunches, reckoner
from games.careful.golf.board import Board
from games.careful.odds import log_odds_of
from games.careful.player import Player
from games.families.golf import Golf
from games.moves import Move
from games.sight import Sight
from games.solvers.meter import Meter
from games.solvers.outcome import Budget, OutOfBudget

RECKONING = Budget(nodes=100_000, seconds=None)
SAMPLES = 1000
STOPPERS = 16
CLOSE = 0.7


class Ratings(NamedTuple):
    chances: dict[tuple[Move, ...], float]  # by the venture's moves
    are_exact: bool


class Careful(Player[Golf]):
    def __init__(self, game: Golf) -> None:
        super().__init__(game)
        is_face_up = not any(game.layout.covers.values())
        self._rule = (
            forecast.Forecast(game, Meter(self.budget)) if is_face_up else hunches.Hunches(game)
        )
        self._ratings: dict[Hashable, Ratings] = {}

    def choose(self, sight: Sight) -> Sequence[Move]:
        if self.exact_chance(sight, None) == 0:
            return ()
        chances = self._rated(sight).chances
        return max(chances, key=chances.__getitem__)

    def clues(self, sight: Sight, move: Move | None) -> Sequence[float]:
        return [log_odds_of(self._rating(sight, move))]

    def exact_chance(self, sight: Sight, move: Move | None) -> float | None:
        if sight.is_whole or self.game.is_won(sight.table):
            return super().exact_chance(sight, move)
        return self._rating(sight, move) if self._rated(sight).are_exact else None

    def _rating(self, sight: Sight, move: Move | None) -> float:
        chances = self._rated(sight).chances
        return chances[move,] if move else max(chances.values(), default=0.0)

    def _rated(self, sight: Sight) -> Ratings:
        if sight.key not in self._ratings:
            self._ratings[sight.key] = self._rate(Board(self.game, sight))
        return self._ratings[sight.key]

    def _rate(self, board: Board) -> Ratings:
        ventures = board.ventures()
        if not (board.face_down and ventures):
            with suppress(OutOfBudget):
                exact = reckoner.Reckoner(board, Meter(RECKONING))
                return Ratings({line: exact.chance(*end) for end, line in ventures.items()}, True)
        ends = list(ventures)
        if isinstance(self._rule, forecast.Forecast):
            self._rule.stoppers = STOPPERS
            worths = {end: self._rule.worth(board, end[0]) for end in ends}
            ends.sort(key=worths.__getitem__, reverse=True)
            ends = [
                e for e in ends if worths[e] >= CLOSE * worths[ends[0]] or len(ventures[e]) == 1
            ]
        shares = self._rule.shares(board, ends, SAMPLES)
        return Ratings(
            {ventures[end]: share for end, share in zip(ends, shares, strict=True)}, False
        )
