"""Arguments and options that several commands take."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any

import click

from games.catalog import find_game
from games.game import Game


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


def seconds_option(default: float) -> Callable[[Any], Any]:
    return click.option(
        "--seconds", type=_seconds, default=default, metavar="N", help="The limit for each deal."
    )


game_argument = click.argument("game", type=_game)
seed_option = click.option("--seed", type=seed_text, metavar="S", help="The seed of the shuffle.")
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
