"""Runs a solver as an outside command, ours like any other, and prints Markdown tables."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NotRequired, TypedDict

import click

from games.catalog import GAMES
from games.decks import format_deck
from games.shuffle import shuffle

PAZIENZA = str(Path(sys.executable).with_name("pazienza"))


class Answer(TypedDict):
    winnable: bool | None
    ms: float
    moves: NotRequired[list[str]]
    par_proven: NotRequired[bool]


def our_command(slug: str, seconds: float, *, first: bool) -> list[str]:
    options = ["--decks=-", "--json", f"--seconds={seconds}", *(["--first"] if first else [])]
    return [PAZIENZA, "solve", slug, *options]


def decks_of(slug: str, deals: int) -> str:
    """The decks of the seeds from 1 up, one on each line."""
    return "".join(f"{format_deck(shuffle(GAMES[slug], str(n)))}\n" for n in range(1, deals + 1))


def answers(command: Sequence[str], decks: str) -> list[Answer]:
    done = subprocess.run(command, input=decks, stdout=subprocess.PIPE, text=True)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    if done.returncode or len(found) != decks.count("\n"):
        raise click.ClickException(f"{command[0]} failed after {len(found)} answers.")
    return found


def print_heading(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))


def print_row(*cells: object) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")


deals_option = click.option("--deals", type=click.IntRange(min=1), default=200, show_default=True)
games_argument = click.argument(
    "slugs", nargs=-1, type=click.Choice(list(GAMES)), metavar="[GAME]..."
)
