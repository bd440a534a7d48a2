"""Holds the careful player against exact play, on deals whose chances are known."""

import json
from statistics import fmean
from typing import TextIO

import click

from benchmarks.running import print_heading, print_row
from cli.parameters import game_argument
from games.careful import play_carefully
from games.decks import parse_deck
from games.engine import deal
from games.game import Game


@click.command()
@game_argument
@click.argument("file", type=click.File())
def main(game: Game, file: TextIO) -> None:
    """Each line of FILE is JSON: a `deck`, its exact `chance`, and whether exact play `won` it."""
    rows = [json.loads(line) for line in file]
    played = [play_carefully(game, deal(game, parse_deck(game, row["deck"]))) for row in rows]
    errors = [abs(ours.chance - row["chance"]) for ours, row in zip(played, rows, strict=True)]

    print_heading("Player", "Deals", "Won", "Mean chance", "Mean error", "Largest error")
    won, chance = fmean(row["won"] for row in rows), fmean(row["chance"] for row in rows)
    print_row("Exact", len(rows), f"{won:.1%}", f"{chance:.1%}", "", "")
    won, chance = fmean(ours.won for ours in played), fmean(ours.chance for ours in played)
    in_points = (f"{100 * error:.1f} points" for error in (fmean(errors), max(errors)))
    print_row("Careful", len(rows), f"{won:.1%}", f"{chance:.1%}", *in_points)


if __name__ == "__main__":
    main()
