"""How often the careful player follows each tip of games/texts, beside a random choice.

A tip is put as a *rule*, a function of its subject's name in the module of the game's family. It
gives a mark to each move that the tip speaks of, and None to the rest. To make a move with the best
mark is to follow the tip. A rule looks at no hidden card.
"""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from games.careful import careful_player, turns
from games.engine import deal, legal_moves, play
from games.game import Game
from games.moves import Move
from games.shuffle import shuffle
from games.table import Position

Rule = Callable[[Any, Position, Move], int | None]


class Step(NamedTuple):
    table: Position
    legal: list[Move]
    made: Move


class Choice(NamedTuple):
    followed: bool
    at_random: float  # the chance of following, by a random pick among the marked moves


def rule_for(game: Game, subject: str) -> Rule | None:
    rule: Rule | None = getattr(import_module(f"{__name__}.{game.family}"), subject, None)
    return rule


def careful_steps(game: Game, seed: int) -> Iterator[Step]:
    opening = table = deal(game, shuffle(game, str(seed)))
    for turn in turns(careful_player(game), opening):
        for move in turn.plan:
            yield Step(table, legal_moves(game, table), move)
            table = play(game, table, move)


def choices(game: Game, rule: Rule, steps: Iterable[Step]) -> Iterator[Choice]:
    """The steps at which a marked move was made, and the marks were not all alike."""
    for table, legal, made in steps:
        if (given := rule(game, table, made)) is None:
            continue
        marks = [mark for move in legal if (mark := rule(game, table, move)) is not None]
        if min(marks) < (best := max(marks)):
            yield Choice(given == best, marks.count(best) / len(marks))
