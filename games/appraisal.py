"""Everything that the service wants to know about a deck before it offers it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.cards import Card
from games.difficulty import Difficulty, try_out
from games.engine import deal, parsed
from games.game import Game
from games.guide import guide_to
from games.moves import Move
from games.solvers import Budget, Outcome, Solved, solve
from games.table import Position


class Effort(NamedTuple):
    deciding: Budget  # whether there is a win
    shortening: Budget


@dataclass(frozen=True)
class Appraisal:
    """Only a winnable deal has more than its verdict."""

    winnable: bool | None
    line: tuple[Move, ...] = ()
    shortest: bool = False
    difficulty: Difficulty | None = None
    quick_wins: float | None = None


def appraise(
    game: Game,
    cards: Sequence[Card],
    effort: Effort,
    wanted: Container[Difficulty] = tuple(Difficulty),
    known: str = "",
) -> Appraisal:
    """`known` is a verified win, if there is one already.

    Shortening the line costs most, so it is skipped if the difficulty is not `wanted`.
    """
    opening = deal(game, cards)
    outcome: Outcome = Solved(parsed(known), shortest=False)
    if not known:
        outcome = solve(game, opening, effort.deciding, first=True)
    if not isinstance(outcome, Solved):
        return Appraisal(outcome.winnable)
    difficulty, quick_wins = rate(game, opening)
    if difficulty in wanted:
        outcome = shortened(game, opening, outcome, effort.shortening)
    return Appraisal(True, outcome.line, outcome.shortest, difficulty, quick_wins)


def rate(game: Game, opening: Position) -> tuple[Difficulty, float]:
    """A winnable deal's difficulty and its share of quick wins."""
    trial = try_out(game, opening)
    return guide_to(game).scale.label(trial.ease), trial.quick_wins


def shortened(game: Game, position: Position, win: Solved, budget: Budget) -> Solved:
    """The better of a win in hand and what a search for the shortest finds."""
    if win.shortest:
        return win
    other = solve(game, position, budget)
    return other if isinstance(other, Solved) and len(other.line) <= len(win.line) else win
