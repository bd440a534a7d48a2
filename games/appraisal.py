"""Everything that the service wants to know about a deck before it offers it."""

import math
import time
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.cards import Card
from games.careful import Playthrough, careful_player, turns
from games.difficulty import Difficulty, may_win_often, try_out
from games.engine import deal, parsed
from games.game import Game
from games.guide import guide_to
from games.moves import Move
from games.sight import sight_of
from games.solvers import Budget, Outcome, Solved, solve
from games.solvers.dispatch import is_compiled
from games.table import Position


class Effort(NamedTuple):
    deciding: Budget  # whether there is a win
    shortening: Budget
    careful_seconds: float = math.inf  # a longer game of the careful player is broken off


@dataclass(frozen=True)
class Wish:
    """What is asked of a winnable deal."""

    difficulties: Collection[Difficulty] = tuple(Difficulty)
    least_quick_wins: float = 0
    fair: bool | None = None  # None takes either
    chances: tuple[float, float] | None = None  # the least and the most


@dataclass(frozen=True)
class Appraisal:
    """Only a winnable deal has more than its verdict."""

    winnable: bool | None
    line: tuple[Move, ...] = ()
    shortest: bool = False
    difficulty: Difficulty | None = None
    quick_wins: float | None = None
    fair: bool | None = None
    chance: float | None = None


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


def sift(game: Game, cards: Sequence[Card], effort: Effort, wish: Wish) -> Appraisal | None:
    """The appraisal of a deck that is as wished. Most are not, so the cheapest checks come first.

    The careful player is tried only if the wish needs it.
    """
    opening = deal(game, cards)
    if not may_win_often(game, opening, wish.least_quick_wins):
        return None
    win = solve(game, opening, effort.deciding, first=True)
    if not isinstance(win, Solved):
        return None
    difficulty, quick_wins = rate(game, opening)
    if difficulty not in wish.difficulties or quick_wins < wish.least_quick_wins:
        return None
    fair = chance = None
    if wish.fair is not None or wish.chances:
        if not (played := try_carefully(game, opening, effort.careful_seconds, wish.chances)):
            return None
        fair, chance = played.won, played.chance
        if wish.fair not in (None, fair):
            return None
    win = shortened(game, opening, win, effort.shortening)
    return Appraisal(True, win.line, win.shortest, difficulty, quick_wins, fair, chance)


def can_try_carefully() -> bool:
    """Interpreted, one game of the careful player takes minutes."""
    return is_compiled()


def try_carefully(
    game: Game,
    opening: Position,
    seconds: float = math.inf,
    chances: tuple[float, float] | None = None,
) -> Playthrough | None:
    """What `play_carefully` gives, or None if it takes too long or its chance is out of range."""
    until, player = time.monotonic() + seconds, careful_player(game)
    chance = round(player.chance(sight_of(opening)), 3)
    if chances and not chances[0] <= chance <= chances[1]:
        return None
    moves: list[Move] = []
    for turn in turns(player, opening):
        if not turn.plan:
            return Playthrough(game.is_won(turn.sight.table), tuple(moves), chance)
        if time.monotonic() >= until:
            break
        moves += turn.plan
    return None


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
