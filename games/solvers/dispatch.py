"""Hands a position to its family's solver, and the solver's line to the referee."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib import import_module
from time import perf_counter

from games.engine import verify_win
from games.errors import GameError
from games.game import Game
from games.solvers.outcome import Budget, Outcome, OutOfBudget, Solved, Unknown
from games.table import Position

Solver = Callable[[Game, Position, Budget, bool], Outcome]

DEFAULT_BUDGET = Budget()


def solve(
    game: Game, position: Position, budget: Budget = DEFAULT_BUDGET, *, first: bool = False
) -> Outcome:
    """Look for the shortest win, or with `first` for any win. The engine replays every line."""
    if game.is_won(position):
        return Solved((), shortest=True)
    solver = _solver_for(game.family)
    started = perf_counter()
    try:
        outcome = solver(game, position, budget, first)
    except (OutOfBudget, MemoryError):
        outcome = Unknown()
    ms = (perf_counter() - started) * 1000
    if isinstance(outcome, Solved):
        try:
            verify_win(game, position, outcome.line)
        except GameError as fault:
            # Not a GameError, which callers take for a fault in their own input.
            raise RuntimeError(f"The referee refused the solver's line in {game.name}.") from fault
    return replace(outcome, ms=ms)


@cache
def is_compiled() -> bool:
    return not str(import_module("games.solvers.meter").__file__).endswith(".py")


@cache
def _solver_for(family: str) -> Solver:
    """The `solve` of the module or package that is named after the family."""
    warn_if_interpreted()
    solver: Solver = import_module(f"games.solvers.{family}").solve
    return solver


@cache
def warn_if_interpreted() -> None:
    if is_compiled():
        return
    warnings.warn(
        "The solvers are not compiled, so they run about a hundred times slower. "
        "Install a C compiler and Python's headers, then install Pazienza again.",
        RuntimeWarning,
        stacklevel=1,
    )
