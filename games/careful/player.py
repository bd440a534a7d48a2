"""What every careful player does. It is handed a `Sight`, and never the true position.

Each answer follows from the sight alone: dice are seeded and budgets count nodes. A player may
remember its work, but what it was asked before never changes what it says.
"""

from collections.abc import Hashable, Sequence
from typing import ClassVar, Generic, TypeVar

from games.careful.odds import chance_from
from games.engine import play
from games.game import Game
from games.guide import guide_to
from games.moves import Move
from games.sight import Sight, sight_of
from games.solvers import Budget, Outcome, Solved, Unknown, solve

Family = TypeVar("Family", bound=Game)


class Player(Generic[Family]):
    """A family writes `choose` and `clues`, and `exact_chance` if it can tell more often."""

    # For a position with nothing left to guess.
    budget: ClassVar[Budget] = Budget(nodes=1_000_000, seconds=None, megabytes=200)

    def __init__(self, game: Family) -> None:
        self.game = game
        self._outcomes: dict[Hashable, Outcome] = {}

    def plan(self, sight: Sight) -> Sequence[Move]:
        """Its moves up to the first that shows an unseen card, or to a win. None gives up."""
        outcome = self._solved(sight)
        if outcome.winnable is None:
            return self.choose(sight)
        return outcome.line if isinstance(outcome, Solved) else ()

    def chance(self, sight: Sight, move: Move | None = None) -> float:
        """That it wins from here, or from here if it must first make a legal `move`.

        A move is judged before the card that it shows is seen.
        """
        if move and (after := sight.after(self.game, move)):
            return self.chance(after)
        if (exact := self.exact_chance(sight, move)) is not None:
            return exact
        return chance_from(self.clues(sight, move), guide_to(self.game).odds)

    def choose(self, sight: Sight) -> Sequence[Move]:
        """Like `plan`, where the solver cannot tell."""
        raise NotImplementedError

    def clues(self, sight: Sight, move: Move | None) -> Sequence[float]:
        """Measures of a position, which the game's `odds` turn into a chance.

        A `move` here, or in `exact_chance`, is one that shows an unseen card.
        """
        raise NotImplementedError

    def exact_chance(self, sight: Sight, move: Move | None) -> float | None:
        if move and sight.is_whole:
            return self.chance(sight_of(play(self.game, sight.table, move)))
        winnable = self._solved(sight).winnable
        return None if winnable is None else float(winnable)

    def _solved(self, sight: Sight) -> Outcome:
        if self.game.is_won(sight.table):
            return Solved((), shortest=True)
        if not sight.is_whole:
            return Unknown()
        if sight.key not in self._outcomes:
            self._outcomes[sight.key] = solve(self.game, sight.table, self.budget, first=True)
        return self._outcomes[sight.key]
