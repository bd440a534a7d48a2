"""How long par gets on the worst Klondike deals, with plain beams alone and with wary ones."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from math import ceil
from statistics import median
from typing import NamedTuple

import click

from benchmarks.running import print_heading, print_row
from games.catalog import GAMES
from games.engine import deal
from games.families.klondike import Klondike
from games.shuffle import shuffle
from games.solvers import Budget, Solved, klondike
from games.solvers.outcome import OutOfBudget

KLONDIKES = {slug: game for slug, game in GAMES.items() if isinstance(game, Klondike)}
BEAMS = ("plain", "wary")
SCREENS = (100_000, 400_000, 1_600_000)  # nodes


class Par(NamedTuple):
    moves: int | None  # None if no win was found
    is_final: bool  # no more budget could change it


def par_of(game: Klondike, beams: str, seed: int, budget: Budget) -> Par:
    opening = deal(game, shuffle(game, str(seed)))
    try:
        outcome = klondike.solve(game, opening, budget, first=False, wary_beams=beams == "wary")
    except OutOfBudget:
        return Par(None, is_final=False)
    if isinstance(outcome, Solved):
        return Par(len(outcome.line), outcome.shortest)
    return Par(None, is_final=True)


def tail_size(count: int) -> int:
    """How many pars, from the longest down, reach to the 99th percentile by nearest rank."""
    return count - ceil(0.99 * count) + 1


def screened_pars(game: Klondike, beams: str, seeds: range, budgets: Sequence[Budget]) -> list[int]:
    """The pars of the deals won, longest first, and as the last budget gives them in the tail.

    Each deal starts with the first budget, and gets the next only while it is undecided or in the
    tail. A larger budget goes on where a smaller one stops, so it could only shorten the others.
    """
    climbs = {seed: map(partial(par_of, game, beams, seed), budgets) for seed in seeds}
    pars = dict.fromkeys(seeds, Par(None, is_final=False))
    while True:
        won = sorted(((par.moves, seed) for seed, par in pars.items() if par.moves), reverse=True)
        unsure = [seed for seed in seeds if not pars[seed].moves]
        unsure += [seed for _, seed in won[: tail_size(len(won))]]
        seed = next((seed for seed in unsure if not pars[seed].is_final), None)
        if seed is None:
            return [moves for moves, _ in won]
        pars[seed] = next(climbs[seed], pars[seed]._replace(is_final=True))


@click.command()
@click.argument("slugs", nargs=-1, type=click.Choice(list(KLONDIKES)))
@click.option("--beams", type=click.Choice(BEAMS), multiple=True, default=BEAMS, show_default=True)
@click.option("--deals", type=click.IntRange(min=1), default=500, show_default=True)
@click.option("--start", default=1, show_default=True, help="The first seed.")
@click.option("--seconds", default=10.0, show_default=True)
@click.option("--screen/--no-screen", default=True, help="Give the time only to the longest pars.")
def main(
    slugs: tuple[str, ...],
    beams: tuple[str, ...],
    deals: int,
    start: int,
    seconds: float,
    screen: bool,
) -> None:
    """Print the median, 99th percentile and maximum of par. A screened median is an upper bound."""
    limits = (*SCREENS, None) if screen else (None,)
    budgets = [Budget(nodes=nodes, seconds=seconds) for nodes in limits]
    print_heading("Game", "Beams", "Deals", "Won", "Median par", "99th percentile", "Longest")
    for slug, kind in product(slugs or KLONDIKES, beams):
        pars = screened_pars(KLONDIKES[slug], kind, range(start, start + deals), budgets)
        if not pars:
            raise click.ClickException(f"No deal of {slug} was won.")
        middle = f"{'at most ' if screen else ''}{median(pars):g}"
        percentile = pars[tail_size(len(pars)) - 1]
        print_row(GAMES[slug].name, kind, deals, len(pars), middle, percentile, pars[0])


if __name__ == "__main__":
    main()
