"""How short the lines are in the games where par cannot always be proven."""

from statistics import mean, median

import click

from benchmarks.running import (
    answers,
    deals_option,
    decks_of,
    games_argument,
    our_command,
    print_heading,
    print_row,
)
from benchmarks.speed import ROWS
from games.catalog import GAMES


@click.command()
@games_argument
@deals_option
@click.option("--seconds", default=5.0, show_default=True)
def main(slugs: tuple[str, ...], deals: int, seconds: float) -> None:
    """Print the median length of the first line found, and of the best within the time."""
    print_heading("Game", "Deals", "Won", "Median first line", "Median par", "Par proven")
    for slug in slugs or dict.fromkeys(row.slug for row in ROWS if row.first):
        decks = decks_of(slug, deals)
        quick, best = (
            [one for one in answers(our_command(slug, seconds, first=first), decks) if one["moves"]]
            for first in (True, False)
        )
        if not (quick and best):
            raise click.ClickException(f"No deal of {slug} was won.")
        medians = (f"{median(len(one['moves']) for one in wins):g}" for wins in (quick, best))
        proven = mean(one["par_proven"] for one in best)
        print_row(GAMES[slug].name, deals, len(best), *medians, f"{proven:.0%}")


if __name__ == "__main__":
    main()
