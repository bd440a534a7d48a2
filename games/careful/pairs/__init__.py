"""The careful player of pairs. Only the stock's order is unseen, and only on the first pass.

It could always draw to the end of that pass, and then solve the rest with every card known. So it
judges a move by how often that would win, over sampled orders of the stock. To let the samples use
the first pass too would flatter a draw, which they would follow up with cards not yet seen.
"""

from collections.abc import Sequence

from games.careful.odds import log_odds_of
from games.careful.pairs import hindsight
from games.careful.player import Player
from games.engine import legal_moves, play
from games.families.pairs import Pairs
from games.moves import Action, Move
from games.sight import Sight
from games.solvers import Budget, Solved, solve
from games.table import STOCK, WASTE

SAMPLES = 24


class Careful(Player[Pairs]):
    # Enough for nearly every win. A review cannot wait for the proof of every loss.
    budget = Budget(nodes=20_000, seconds=None)

    def choose(self, sight: Sight) -> Sequence[Move]:
        if sight.is_whole:
            outcome = solve(self.game, sight.table, Player.budget, first=True)
            return outcome.line if isinstance(outcome, Solved) else ()
        if self._hindsight(sight, None).is_hopeless():
            return ()
        move = self._best_move(sight)
        after = sight.after(self.game, move)
        return (move, *self.plan(after)) if after else (move,)

    def clues(self, sight: Sight, move: Move | None) -> Sequence[float]:
        samples = 1 if sight.is_whole else SAMPLES
        losses = self._hindsight(sight, move).losses(samples, enough=samples)
        promise = log_odds_of(1 - losses / samples, margin=1 / SAMPLES)
        # The more of the pass is left, the more the player can better what the samples did.
        unseen = len(sight.unseen_cards) / len(self.game.deck.cards)
        return promise, unseen, promise * unseen

    def exact_chance(self, sight: Sight, move: Move | None) -> float | None:
        if move and self.game.is_won(play(self.game, sight.table, move)):
            return 1.0
        if (exact := super().exact_chance(sight, move)) is not None:
            return exact
        return 0.0 if self._hindsight(sight, move).is_hopeless() else None

    def _best_move(self, sight: Sight) -> Move:
        """The one that loses the fewest samples, and of those the one that it prefers."""
        best, *others = moves = sorted(legal_moves(self.game, sight.table), key=_preference)
        if not others or best.action is Action.SHIFT:  # a King helps no other card by staying
            return best
        fewest = SAMPLES + 1
        for move in moves:
            if self.game.is_won(play(self.game, sight.table, move)):
                return move
            samples = self._hindsight(sight, move)
            if not samples.is_hopeless() and (losses := samples.losses(SAMPLES, fewest)) < fewest:
                best, fewest = move, losses
        return best

    def _hindsight(self, sight: Sight, move: Move | None) -> hindsight.Hindsight:
        table = play(self.game, sight.table, move) if move else sight.table
        return hindsight.Hindsight(self.game, table, len(sight.unseen_cards))


def _preference(move: Move) -> tuple[bool, bool, int, bool]:
    """Sorts Kings first, then pairs by how few cards of the talon they use, and a draw last."""
    piles = move.source, move.target
    from_talon = (STOCK in piles) + (WASTE in piles)
    return move.action is Action.DRAW, move.action is Action.PAIR, from_talon, WASTE in piles
