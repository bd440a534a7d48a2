"""Looks for better weights for Spider's beam, by climbing from a set that is in use.

This is not the program that made those sets, which was not kept. It changes one number at a time,
and keeps a change that lowers the cost on the training deals. That flatters the result, so take it
only if it is also cheaper on the other deals. Nothing here reads a clock, so a run repeats.
"""

from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import click

from benchmarks.running import deals_option, print_heading, print_row
from games.catalog import GAMES
from games.engine import deal
from games.families.spider import Spider
from games.shuffle import shuffle
from games.solvers import Budget
from games.solvers.meter import Meter
from games.solvers.spider import beam, detours, rules
from games.solvers.spider.weights import Weights, weights_for
from games.table import Position

SPIDERS = {slug: game for slug, game in GAMES.items() if isinstance(game, Spider)}
MOVES_A_LOSS = 400  # about twice a long win
NODES_A_MOVE = 10_000  # without a price on work, more patience and more children are always better
LARGEST_FACTOR = 2


class Tally(NamedTuple):
    won: int
    moves: float  # the mean, with `MOVES_A_LOSS` for a loss
    nodes: float

    @property
    def cost(self) -> float:
        return self.moves + self.nodes / NODES_A_MOVE


def tally(game: Spider, openings: list[Position], weights: Weights, width: int) -> Tally:
    meter = Meter(Budget(seconds=None))
    lengths = [len(_line(meter, game, opening, weights, width)) for opening in openings]
    moves = fmean(length or MOVES_A_LOSS for length in lengths)
    return Tally(sum(map(bool, lengths)), moves, meter.nodes / len(openings))


def _line(meter: Meter, game: Spider, opening: Position, weights: Weights, width: int) -> list[int]:
    search = beam.Beam(meter, rules.Rules(meter, game, opening), weights, width)
    search.run()
    return detours.straighten(game, opening, search.line())


def nudged(numbers: Any, chance: Random) -> Any:
    """A named tuple with one number changed, at any depth. A zero is a term left out."""
    names = [name for name, value in numbers._asdict().items() if value]
    [name] = chance.choices(names, [_size(getattr(numbers, name)) for name in names])
    old = getattr(numbers, name)
    if isinstance(old, tuple):
        return numbers._replace(**{name: nudged(old, chance)})
    lowest, highest = max(1, old // LARGEST_FACTOR), old * LARGEST_FACTOR
    new = chance.choice([value for value in range(lowest, highest + 1) if value != old])
    return numbers._replace(**{name: new})


def _size(value: int | tuple[int, ...]) -> int:
    return sum(map(bool, value)) if isinstance(value, tuple) else 1


def climb(
    game: Spider, openings: list[Position], start: Weights, width: int, tries: int
) -> Weights:
    chance = Random(game.slug)
    best, least = start, tally(game, openings, start, width).cost
    for _ in range(tries):
        rival = nudged(best, chance)
        if (cost := tally(game, openings, rival, width).cost) < least:
            best, least = rival, cost
    return best


@click.command()
@click.argument("slug", type=click.Choice(list(SPIDERS)), metavar="GAME")
@deals_option
@click.option("--width", type=click.IntRange(1, 2**15), default=32, show_default=True)
@click.option("--tries", type=click.IntRange(min=1), default=300, show_default=True)
@click.option("--has-win", is_flag=True, help="Start from the set that shortens a known win.")
def main(slug: str, deals: int, width: int, tries: int, has_win: bool) -> None:
    """Refit the set that a beam of this width uses in GAME, and print it for weights.py."""
    game = SPIDERS[slug]
    series = {
        name: [deal(game, shuffle(game, f"{name}-{number}")) for number in range(deals)]
        for name in ("training", "other")
    }
    old = weights_for(game, width, has_win)
    new = climb(game, series["training"], old, width, tries)
    print_heading("Deals", "Weights", "Won", "Mean moves", "Mean nodes", "Cost")
    for name, openings in series.items():
        for label, weights in (("in use", old), ("refitted", new)):
            found = tally(game, openings, weights, width)
            figures = f"{found.moves:.1f}", f"{found.nodes:,.0f}", f"{found.cost:.1f}"
            print_row(name, label, found.won, *figures)
    click.echo(f"\n{new}")


if __name__ == "__main__":
    main()
