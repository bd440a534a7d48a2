"""The careful golf player.

It chooses among *ventures*: ways to play on until an unseen card shows. Once the states are few
enough, a `Reckoner` gives their exact chances. Until then each is played out on many orders of the
unseen cards, by `Hunches` while the tableau has a card face down, and otherwise by a `Forecast`.
"""

from collections.abc import Hashable, Sequence

from games.careful.golf.board import Board, End
from games.careful.golf.forecast import Forecast
from games.careful.golf.hunches import Hunches
from games.careful.golf.reckoner import Reckoner, states_of
from games.careful.odds import chance_from, log_odds_of
from games.careful.player import Player
from games.families.golf import Golf
from games.guide import guide_to
from games.moves import Move
from games.sight import Sight
from games.solvers.meter import Meter


class Careful(Player[Golf]):
    most_states = 4_000_000  # so few that no stock among them has 2**64 orders
    forecasts = 3000  # orders tried for each venture
    hunches = 1500

    def __init__(self, game: Golf) -> None:
        super().__init__(game)
        self._reckoner: Reckoner | None = None
        self._ratings: dict[Hashable, dict[End, float]] = {}

    def chance(self, sight: Sight, move: Move | None = None) -> float:
        """Judges all moves from here, or some might get exact chances and their rivals guesses."""
        exact = self.exact_chance(sight, move)
        odds = guide_to(self.game).odds
        return chance_from(self.clues(sight, move), odds) if exact is None else exact

    def choose(self, sight: Sight) -> Sequence[Move]:
        if self.exact_chance(sight, None) == 0:
            return ()
        ventures = Board(self.game, sight).ventures()
        if len(ventures) == 1:
            return next(iter(ventures.values()))
        ratings = self._rated(sight)
        return ventures[max(ratings, key=ratings.__getitem__)]

    def clues(self, sight: Sight, move: Move | None) -> Sequence[float]:
        """The more cards are face down, the more it gains on its own hunches."""
        face_down = Board(self.game, sight).face_down.bit_count()
        return [log_odds_of(self._best_rating(sight, move)), face_down / 10]

    def exact_chance(self, sight: Sight, move: Move | None) -> float | None:
        if sight.is_whole or self.game.is_won(sight.table):
            return super().exact_chance(sight, move)
        board = Board(self.game, sight)
        if not board.ventures(move):
            return 0.0
        return self._best_rating(sight, move) if self._can_reckon(board) else None

    def _can_reckon(self, board: Board) -> bool:
        return not board.face_down and states_of(board) <= self.most_states

    def _best_rating(self, sight: Sight, move: Move | None) -> float:
        ratings = self._rated(sight)
        return max(ratings[end] for end in Board(self.game, sight).ventures(move))

    def _rated(self, sight: Sight) -> dict[End, float]:
        if sight.key not in self._ratings:
            self._ratings[sight.key] = self._rate(Board(self.game, sight))
        return self._ratings[sight.key]

    def _rate(self, board: Board) -> dict[End, float]:
        ends = board.ventures()
        if board.face_down:
            return Hunches(board).shares(ends, self.hunches)
        if not self._can_reckon(board):
            return Forecast(board, Meter(self.budget)).shares(ends, self.forecasts)
        if not (self._reckoner and self._reckoner.covers(board)):
            self._reckoner = Reckoner(board, Meter(self.budget))
        return {(left, top): self._reckoner.chance(board, left) for left, top in ends}
