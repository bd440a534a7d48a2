"""Simulated beginners, one for each family. How often they win tells how hard a deal is."""

from importlib import import_module
from typing import TYPE_CHECKING

import games.solvers  # noqa: F401 (interpreted, the novices need its `cimports` too)
from games.game import Game
from games.table import Position

if TYPE_CHECKING:
    from games.novices.novice import Novice


def novice_at(game: Game, opening: Position) -> "Novice":
    """The `Beginner` of the module that is named after the game's family."""
    novice: Novice = import_module(f"games.novices.{game.family}").Beginner(game, opening)
    return novice
