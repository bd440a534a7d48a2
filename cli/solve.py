import json
from typing import BinaryIO

import click

from cli.parameters import (
    exactly_one,
    game_argument,
    json_option,
    seconds_option,
    seed_option,
)
from games import solvers
from games.cards import Card
from games.decks import parse_decks
from games.engine import deal
from games.errors import BadDeck
from games.game import Game
from games.moves import format_moves
from games.shuffle import shuffle
from games.solvers import Budget, Outcome, Solved, Unwinnable


@click.command()
@game_argument
@seed_option
@click.option("--decks", type=click.File("rb"), help="A file with a deck a line; - is stdin.")
@seconds_option(default=5)
@click.option("--first", is_flag=True, help="Stop at the first win, however long it is.")
@json_option
def solve(
    game: Game, seed: str | None, decks: BinaryIO | None, seconds: float, first: bool, as_json: bool
) -> None:
    """Find the shortest win, or prove that there is none."""
    exactly_one(seed=seed, decks=decks)
    for cards in _read_decks(game, decks) if decks else [shuffle(game, seed or "")]:
        outcome = solvers.solve(game, deal(game, cards), Budget(seconds=seconds), first=first)
        click.echo(_as_json(outcome) if as_json else _in_words(outcome))


def _read_decks(game: Game, file: BinaryIO) -> list[tuple[Card, ...]]:
    """Every deck is checked before the first is solved."""
    try:
        decks = parse_decks(game, file.read())
    except BadDeck as fault:
        raise click.ClickException(str(fault)) from None
    if not decks:
        raise click.ClickException("there is no deck to solve: give one on each line")
    return decks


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
