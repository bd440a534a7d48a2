"""Makes the weights of Spider's careful player, from a first guess and its own quick games.

The dice are seeded and nothing here reads a clock, so a run repeats.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean

import click

from benchmarks.running import print_heading, print_row
from games.careful.spider.learning import Learner, first_guess
from games.careful.spider.planner import Planner
from games.careful.spider.weights import LEARNED, Weights, save_weights
from games.catalog import GAMES
from games.engine import deal
from games.families.spider import Spider
from games.shuffle import shuffle
from games.sight import sight_of

TWO_SUITS = next(
    game for game in GAMES.values() if isinstance(game, Spider) and len(set(game.suits)) == 2
)
HASTE = 40, 400  # the states that a rehearsal looks at, and the most if it has found no exit
FIRST_PACE, LAST_PACE = 0.15, 0.03


def train(game: Spider, weights: Weights, games: int) -> Iterator[bool]:
    """Improve the weights in place, and say whether each game was won."""
    dice = Random(0)
    learner = Learner(weights, dice)
    for number in range(games):
        sight = sight_of(deal(game, shuffle(game, f"training-{number}")))
        rehearsal = Planner(game, sight, weights).rehearse(dice, *HASTE)
        learner.learn(rehearsal, FIRST_PACE + (LAST_PACE - FIRST_PACE) * number / games)
        yield rehearsal.won


@click.command()
@click.option("--games", type=click.IntRange(min=2), default=6000, show_default=True)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    default=LEARNED,
    help="Where to write, if not over the player's own weights.",
)
def main(games: int, output: Path) -> None:
    """Write the weights, and print how many of the quick games were won.

    New weights change the player's moves, and so its odds and which deals are fair.
    """
    weights = first_guess()
    wins = list(train(TWO_SUITS, weights, games))
    save_weights(output, weights)
    print_heading("Games", "Won in the first half", "In the second")
    halves = wins[: games // 2], wins[games // 2 :]
    print_row(f"{games:,}", *(f"{fmean(half):.1%}" for half in halves))


if __name__ == "__main__":
    main()
