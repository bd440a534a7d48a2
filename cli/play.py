import json
from time import perf_counter
from typing import BinaryIO

import click

from cli.parameters import chosen_decks, decks_option, game_argument, json_option, seed_option
from games.careful import Playthrough, play_carefully
from games.engine import deal
from games.game import Game
from games.moves import format_moves
from games.solvers.dispatch import warn_if_interpreted


@click.command()
@game_argument
@seed_option
@decks_option
@json_option
def play(game: Game, seed: str | None, decks: BinaryIO | None, as_json: bool) -> None:
    """Let the careful player try each deal once, without seeing the hidden cards."""
    chosen = chosen_decks(game, seed, decks)
    warn_if_interpreted()
    for cards in chosen:
        started = perf_counter()
        played = play_carefully(game, deal(game, cards))
        ms = (perf_counter() - started) * 1000
        click.echo(_as_json(played, ms) if as_json else _in_words(played, ms))


def _as_json(played: Playthrough, ms: float) -> str:
    moves = [str(move) for move in played.moves]
    return json.dumps(
        {"won": played.won, "moves": moves, "chance": played.chance, "ms": round(ms, 4)}
    )


def _in_words(played: Playthrough, ms: float) -> str:
    ending = "Won in" if played.won else "Gave up after"
    heading = f"{ending} {len(played.moves)} moves, from a chance of {played.chance:.0%}"
    return f"{heading} ({ms:,.1f} ms):\n{format_moves(played.moves)}".rstrip(":\n")
