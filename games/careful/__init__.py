"""Careful players, one for each family. They use only what a player knows, and never undo.

A deal is *fair* if its careful player wins it.
"""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

import games.solvers  # noqa: F401 (interpreted, the players need its `cimports` too)
from games.engine import replay
from games.game import Game
from games.moves import Move
from games.sight import Sight, sight_of
from games.table import Position

if TYPE_CHECKING:
    from games.careful.player import Player


class Playthrough(NamedTuple):
    won: bool
    moves: tuple[Move, ...]
    chance: float  # as the player saw it before the first move


class Turn(NamedTuple):
    sight: Sight
    plan: Sequence[Move]


def careful_player(game: Game) -> "Player[Any]":
    """The `Careful` of the module or package that is named after the game's family."""
    player: Player[Any] = import_module(f"games.careful.{game.family}").Careful(game)
    return player


def turns(player: "Player[Any]", position: Position) -> Iterator[Turn]:
    """One game. The last turn has no plan: it is won or given up. The engine referees each move."""
    while plan := player.plan(sight := sight_of(position)):
        yield Turn(sight, plan)
        position = replay(player.game, position, plan)
    yield Turn(sight, ())


def play_carefully(game: Game, position: Position) -> Playthrough:
    player = careful_player(game)
    chance = player.chance(sight_of(position))
    *played, last = turns(player, position)
    moves = tuple(move for turn in played for move in turn.plan)
    return Playthrough(game.is_won(last.sight.table), moves, round(chance, 3))
