"""Checks the difficulty labels against a second player, the planner.

The novice that makes the labels throws dice among rules of thumb. The planner has no dice and
none of those rules: it weighs every move by the solver's estimate of the distance to a win, keeps
a few lines in mind at once, and never goes back.

The check is less independent in Two Balconies, whose measure of ease was chosen from five by the
planner's results on other deals.
"""

from dataclasses import replace
from itertools import islice
from statistics import fmean, median

import click

from benchmarks.running import games_argument, print_heading, print_row
from games.appraisal import rate
from games.catalog import GAMES
from games.difficulty import Difficulty
from games.families.freecell import FreeCell
from games.families.golf import Golf
from games.families.klondike import Klondike
from games.families.pairs import Pairs
from games.families.spider import Spider
from games.game import Game
from games.samples import winnable_openings
from games.solvers import Budget, freecell
from games.solvers.golf import lookups, sweep
from games.solvers.klondike import shortest
from games.solvers.meter import Meter
from games.solvers.pairs import numbering, pyramid, steps
from games.solvers.spider import beam, rules
from games.solvers.spider.weights import weights_for
from games.table import STOCK, Position

WIDTHS = [2**power for power in range(8)]
LEAST_WINS = 0.15  # of all deals, whatever their labels: the narrowest planner to reach it plays


def planner_wins(game: Game, opening: Position, width: int) -> bool:
    meter = Meter(Budget(seconds=None))
    match game:
        case Golf():
            golf = sweep.Sweep(meter, lookups.Lookups(game, opening))
            return golf.best_line(len(opening.piles[STOCK].cards), width) is not None
        case Spider():
            table = rules.Rules(meter, game, opening)
            spider = beam.Beam(meter, table, weights_for(game, width, has_win=False), width)
            spider.run()
            return bool(spider.line())
        case Pairs():
            # With every pass allowed, even one line in mind wins nearly every deal.
            one_pass = numbering.Numbering(replace(game, passes=1), opening)
            search = steps.PairsSearch(meter, one_pass, pyramid.Pyramid(one_pass))
        case Klondike():
            search = shortest.ShortestSearch(meter, game, opening)
        case FreeCell():
            search = freecell.FreeCellSearch(meter, game, opening)
    search.beam(width)
    return search.steps is not None


@click.command()
@games_argument
@click.option("--deals", type=click.IntRange(min=30), default=600, show_default=True)
def main(slugs: tuple[str, ...], deals: int) -> None:
    """Print how often the planner wins deals of each label. They are not the calibration's."""
    labels = [label.title() for label in Difficulty]
    print_heading("Game", "Median quick wins", "Lines in mind", *labels, "Easy ÷ hard")
    for game in (GAMES[slug] for slug in slugs or GAMES):
        openings = list(islice(winnable_openings(game, "check"), deals))
        difficulties, quick_wins = zip(*(rate(game, one) for one in openings), strict=True)
        for width in WIDTHS:
            wins = [planner_wins(game, opening, width) for opening in openings]
            if fmean(wins) >= LEAST_WINS:
                break
        groups = [
            [won for won, given in zip(wins, difficulties, strict=True) if given is label]
            for label in Difficulty
        ]
        easy, _, hard = map(fmean, groups)
        cells = [f"{fmean(group):.0%} of {len(group)}" for group in groups]
        ratio = f"{easy / hard:.1f}" if hard else "no hard win"
        print_row(game.name, f"{median(quick_wins):.1%}", width, *cells, ratio)


if __name__ == "__main__":
    main()
