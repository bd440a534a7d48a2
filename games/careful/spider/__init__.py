"""Spider's careful player. `scout` finds ways to show a card, and `planner` picks one."""

from collections.abc import Sequence
from statistics import fmean

from games.careful.player import Player
from games.careful.spider import planner
from games.careful.spider.outlook import Outlook
from games.careful.spider.weights import Effort, weights_for
from games.families.spider import Spider
from games.moves import DRAW, Move
from games.sight import Sight
from games.solvers import Budget
from games.solvers.codes import shift_step
from games.solvers.spider.attempt import moves_of

EFFORT = Effort(nodes=1500, margin=150, rivals=1, samples=8, trial_nodes=60, depth=1)
GLANCE = 100  # the states that it looks at to judge a position
SAMPLES = 13  # the orders of the unseen cards by which it judges a move that shows one


class Careful(Player[Spider]):
    budget = Budget(nodes=300_000, seconds=None, megabytes=200)

    def choose(self, sight: Sight) -> Sequence[Move]:
        return moves_of(self.game, self._planner(sight).plan(EFFORT))

    def clues(self, sight: Sight, move: Move | None) -> Sequence[float]:
        return [fmean(clue) for clue in zip(*map(_clues, self._outlooks(sight, move)), strict=True)]

    def _outlooks(self, sight: Sight, move: Move | None) -> list[Outlook]:
        if move is None:
            return self._planner(sight).outlooks(None, 1, GLANCE)
        column = self.game.tableau.index
        step = (
            0 if move == DRAW else shift_step(column(move.source), column(move.target), move.length)
        )
        return self._planner(sight).outlooks(step, SAMPLES, GLANCE)

    def _planner(self, sight: Sight) -> "planner.Planner":
        return planner.Planner(self.game, sight, weights_for(self.game))


def _clues(outlook: Outlook) -> Sequence[float]:
    return outlook.cost / 1000, outlook.rows, outlook.face_down / 10, outlook.spaces, outlook.stuck
