"""How often and how quickly the careful player wins, and whether its chances are honest."""

import resource
from collections import defaultdict
from functools import partial
from statistics import fmean, median
from time import perf_counter
from typing import NamedTuple

import click

from benchmarks.running import games_argument, print_heading, print_row
from games.careful import careful_player, turns
from games.catalog import GAMES
from games.engine import deal
from games.guide import guide_to
from games.shuffle import shuffle
from games.sight import sight_of
from games.survey import Survey, on_every_core

TENTHS = (1, 3, 5, 7, 9)  # each stands for the chances within a tenth of it
CHANCES_A_GAME = 5


class Outing(NamedTuple):
    won: bool
    seconds: float
    megabytes: float
    chances: list[float]  # from the opening on, leaving out those that were certain


def outing(slug: str, seed: int) -> Outing:
    game = GAMES[slug]
    opening, started = deal(game, shuffle(game, str(seed))), perf_counter()
    player = careful_player(game)
    chances = [player.chance(sight_of(opening))]
    sights = [turn.sight for turn in turns(player, opening)]
    seconds, peak = perf_counter() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    # By a fixed stride: one that went by the game's length would know how it ends.
    stride = len(sights[0].unseen_cards) // CHANCES_A_GAME + 1
    chances += [player.chance(sight) for sight in sights[stride::stride]]
    uncertain = [chance for chance in chances if 0 < chance < 1]
    return Outing(game.is_won(sights[-1].table), seconds, peak / 1024, uncertain)


def print_shares(outings: dict[str, list[Outing]]) -> None:
    print_heading("Game", "Deals", "Won", "Interval", "Seeing all", "Median s", "Mean s", "Peak MB")
    for slug, played in outings.items():
        tally, times = Survey.of(one.won for one in played), [one.seconds for one in played]
        print_row(
            GAMES[slug].name,
            f"{tally.deals:,}",
            f"{tally.share:.1%}",
            f"{tally.low:.1%} to {tally.high:.1%}",
            f"{guide_to(GAMES[slug]).survey.share:.1%}",
            f"{median(times):.3f}",
            f"{fmean(times):.3f}",
            f"{max(one.megabytes for one in played):.0f}",
        )


def print_honesty(outings: dict[str, list[Outing]]) -> None:
    print_heading("Game", *(f"About {tenths}0%" for tenths in TENTHS))
    for slug, played in outings.items():
        bands = defaultdict(list)
        for one in played:
            for chance in one.chances:
                bands[2 * int(5 * chance) + 1].append((chance, one.won))
        if bands:
            print_row(GAMES[slug].name, *(_given_and_won(bands[tenths]) for tenths in TENTHS))


def _given_and_won(band: list[tuple[float, bool]]) -> str:
    if not band:
        return ""
    given, won = map(fmean, zip(*band, strict=True))
    return f"{given:.0%}, {won:.0%} of {len(band):,}"


@click.command()
@games_argument
@click.option("--deals", type=click.IntRange(min=1), default=1000, show_default=True)
@click.option("--start", default=1, show_default=True, help="The first seed.")
@click.option("--workers", type=click.IntRange(min=1), default=1, show_default=True)
def main(slugs: tuple[str, ...], deals: int, start: int, workers: int) -> None:
    """Print each game's share and times. Then the mean chance given, and the share won."""
    seeds = range(start, start + deals)
    outings = {
        slug: list(on_every_core(partial(outing, slug), seeds, workers)) for slug in slugs or GAMES
    }
    print_shares(outings)
    click.echo()
    print_honesty(outings)


if __name__ == "__main__":
    main()
