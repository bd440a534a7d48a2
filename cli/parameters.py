"""Arguments and options that several commands take."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from typing import Any, BinaryIO

import click

from games.cards import Card
from games.catalog import find_game
from games.decks import parse_decks
from games.errors import BadDeck
from games.game import Game
from games.shuffle import shuffle


def _game(text: str) -> Game:
    return find_game(text.lower())


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) < inf:
            return seconds
    raise ValueError(f"{text} is not a number of seconds above 0.")


def seed_text(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError("a seed must be text in UTF-8.") from None
    return text


def exactly_one(**options: object) -> None:
    if sum(value is not None for value in options.values()) != 1:
        raise click.UsageError(f"Give either {' or '.join(f'--{name}' for name in options)}.")


def chosen_decks(game: Game, seed: str | None, file: BinaryIO | None) -> Sequence[Sequence[Card]]:
    """The deck of `--seed`, or those of `--decks`. All are checked before the first is used."""
    exactly_one(seed=seed, decks=file)
    if file is None:
        return [shuffle(game, seed or "")]
    try:
        decks = parse_decks(game, file.read())
    except BadDeck as fault:
        raise click.ClickException(str(fault)) from None
    if not decks:
        raise click.ClickException("there is no deck in it: give one on each line")
    return decks


def seconds_option(default: float) -> Callable[[Any], Any]:
    return click.option(
        "--seconds", type=_seconds, default=default, metavar="N", help="The limit for each deal."
    )


game_argument = click.argument("game", type=_game)
seed_option = click.option("--seed", type=seed_text, metavar="S", help="The seed of the shuffle.")
decks_option = click.option(
    "--decks", type=click.File("rb"), help="A file of decks or printed boards; - is stdin."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
