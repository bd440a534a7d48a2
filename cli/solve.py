import json
from typing import BinaryIO

import click

from cli.parameters import (
    chosen_decks,
    decks_option,
    game_argument,
    json_option,
    seconds_option,
    seed_option,
)
from games import solvers
from games.engine import deal
from games.game import Game
from games.moves import format_moves
from games.solvers import Budget, Outcome, Solved, Unwinnable


@click.command()
@game_argument
@seed_option
@decks_option
@seconds_option(default=5)
@click.option("--first", is_flag=True, help="Stop at the first win, however long it is.")
@json_option
def solve(
    game: Game, seed: str | None, decks: BinaryIO | None, seconds: float, first: bool, as_json: bool
) -> None:
    """Find the shortest win, or prove that there is none."""
    for cards in chosen_decks(game, seed, decks):
        outcome = solvers.solve(game, deal(game, cards), Budget(seconds=seconds), first=first)
        click.echo(_as_json(outcome) if as_json else _in_words(outcome))


def _as_json(outcome: Outcome) -> str:
    won = isinstance(outcome, Solved) and outcome
    return json.dumps(
        {
            "winnable": outcome.winnable,
            "moves": [str(move) for move in won.line] if won else None,
            "par_proven": won.shortest if won else False,
            "ms": round(outcome.ms, 4),
        }
    )


def _in_words(outcome: Outcome) -> str:
    took = f"({outcome.ms:,.1f} ms)"
    match outcome:
        case Solved(line, shortest):
            proof = "the fewest possible" if shortest else "perhaps not the fewest"
            return f"Winnable in {len(line)} moves, {proof} {took}:\n{format_moves(line)}"
        case Unwinnable():
            return f"Unwinnable {took}."
    return f"Unknown: the search ran out of time or memory {took}."
