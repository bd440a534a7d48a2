"""Writes steps as the engine's moves."""

from games.families.spider import Spider
from games.moves import DRAW, Move, shift
from games.solvers.spider.rules import length_of, source_of, target_of


def moves_of(game: Spider, steps: list[int]) -> tuple[Move, ...]:
    return tuple(
        shift(game.tableau[source_of(step)], game.tableau[target_of(step)], length_of(step))
        if length_of(step)
        else DRAW
        for step in steps
    )
