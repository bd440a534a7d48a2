"""Spider's careful player. It goes to the best way to show a card that `scout` can find.

`appraiser` says which is best, by `weights` that come from `learning`.
"""

from collections.abc import Hashable, Sequence

from games.careful.player import Player
from games.careful.spider import planner
from games.careful.spider.weights import UNIT, learned_weights
from games.families.spider import Spider
from games.moves import DRAW, Move
from games.sight import Sight
from games.solvers import Budget
from games.solvers.codes import shift_step
from games.solvers.spider.attempt import moves_of

# The states that it looks at, and the most if it has found no exit by then.
TO_PLAN = 2000, 60_000
TO_JUDGE = 300, 2000
STUCK = -5  # the log-odds where it sees no exit, though it has not ruled one out


class Careful(Player[Spider]):
    budget = Budget(nodes=300_000, seconds=None, megabytes=200)

    def __init__(self, game: Spider) -> None:
        super().__init__(game)
        self._glances: dict[Hashable, planner.Glance] = {}

    def choose(self, sight: Sight) -> Sequence[Move]:
        return moves_of(self.game, self._planner(sight).plan(*TO_PLAN))

    def exact_chance(self, sight: Sight, move: Move | None) -> float | None:
        if (exact := super().exact_chance(sight, move)) is not None:
            return exact
        winnable = None if move else self._glance(sight).winnable
        return None if winnable is None else float(winnable)

    def clues(self, sight: Sight, move: Move | None) -> Sequence[float]:
        """The worth, and how much is left to play.

        A worth is the chance of a hastier player, whom this one outdoes more over a longer game.
        """
        worth = self._worth_of(sight, move) if move else self._glance(sight).worth
        ahead = len(sight.unseen_cards) / len(self.game.ordered_deck)
        return STUCK if worth is None else worth / UNIT, ahead

    def _worth_of(self, sight: Sight, move: Move) -> float:
        column = self.game.tableau.index
        if move == DRAW:
            return self._planner(sight).worth_of_draw()
        step = shift_step(column(move.source), column(move.target), move.length)
        return self._planner(sight).worth_of_shift(step)

    def _glance(self, sight: Sight) -> planner.Glance:
        if sight.key not in self._glances:
            self._glances[sight.key] = self._planner(sight).glance(*TO_JUDGE)
        return self._glances[sight.key]

    def _planner(self, sight: Sight) -> planner.Planner:
        return planner.Planner(self.game, sight, learned_weights())
