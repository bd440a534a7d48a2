"""The careful player of Klondike.

It first draws through the stock, which can always be gone round again, to learn its order. From
then on its only choice is how to turn up the next face-down card. It tries each way on the same
samples of the unseen cards, drops the worse half, and tries the rest on as many samples again.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.careful.klondike import hindsight, reveals
from games.careful.odds import log_odds_of
from games.careful.player import Player
from games.engine import play
from games.families.klondike import Klondike
from games.moves import DRAW, Move
from games.sight import Sight
from games.solvers import Budget
from games.solvers.klondike.scribe import KlondikeScribe
from games.solvers.meter import Meter
from games.table import STOCK


class Effort(NamedTuple):
    ways: int
    samples: int  # in the first round


# Turning three, the order of the talon matters, and there is far more to weigh.
TURNING_ONE, TURNING_MORE = Effort(8, 24), Effort(16, 96)
CHANCE_SAMPLES = 300
UNMETERED = Budget(seconds=None)  # the efforts bound the work


class Careful(Player[Klondike]):
    def choose(self, sight: Sight) -> Sequence[Move]:
        if STOCK in sight.unseen:
            return (DRAW,)
        effort = TURNING_ONE if self.game.turn == 1 else TURNING_MORE
        ways = self._ways(sight, effort.ways)
        if not ways:
            return ()
        return KlondikeScribe(self.game, sight.table).write(self._best(sight, ways, effort).steps)

    def clues(self, sight: Sight, move: Move | None) -> Sequence[float]:
        wins, worth = self._hindsight(sight, move).tally(range(CHANCE_SAMPLES))
        ease = log_odds_of(worth / CHANCE_SAMPLES)
        unseen = len(sight.unseen_cards) / len(self.game.deck.cards)
        return ease, log_odds_of(wins / CHANCE_SAMPLES), unseen, ease * unseen

    def exact_chance(self, sight: Sight, move: Move | None) -> float | None:
        if (exact := super().exact_chance(sight, move)) is not None:
            return exact
        return None if move or STOCK in sight.unseen or self._ways(sight, 1) else 0.0

    def _best(self, sight: Sight, ways: list[reveals.Way], effort: Effort) -> reveals.Way:
        """Among equals, the one of the fewest steps."""
        judge, samples = self._hindsight(sight, None), range(effort.samples)
        worths = dict.fromkeys(range(len(ways)), 0.0)
        while len(worths) > 1:
            for index in worths:
                worths[index] += judge.tally(samples, ways[index].state).worth
            ranked = sorted(worths, key=lambda index: (-worths[index], index))
            worths = {index: worths[index] for index in ranked[: (len(ranked) + 1) // 2]}
            samples = range(samples.stop, 2 * samples.stop)
        return ways[min(worths)]

    def _ways(self, sight: Sight, most: int) -> list[reveals.Way]:
        return reveals.Reveals(Meter(UNMETERED), self.game, sight.table).ways(most)

    def _hindsight(self, sight: Sight, move: Move | None) -> hindsight.Hindsight:
        table = play(self.game, sight.table, move) if move else sight.table
        return hindsight.Hindsight(Meter(UNMETERED), self.game, table, sight.unseen_cards)
