import json

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from cli.parameters import game_argument, json_option, seconds_option
from games.game import Game
from games.solvers import Budget
from games.survey import Survey, usable_cores, verdicts

COUNT = click.IntRange(min=1)


@click.command()
@game_argument
@click.option("--deals", type=COUNT, default=1000, help="How many deals to solve.")
@click.option("--start", type=int, default=1, help="The first seed; the others count up from it.")
@seconds_option(default=2)
@click.option("--workers", type=COUNT, default=usable_cores, show_default="one for each core")
@json_option
def survey(game: Game, deals: int, start: int, seconds: float, workers: int, as_json: bool) -> None:
    """Measure the share of deals that can be won."""
    found = verdicts(game, range(start, start + deals), Budget(seconds=seconds), workers)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), refresh_per_second=4) as progress:
        tally = Survey.of(progress.track(found, total=deals, description=game.name))
    click.echo(_as_json(game, tally) if as_json else _in_words(game, tally))


def _as_json(game: Game, tally: Survey) -> str:
    names = ("deals", "winnable", "unwinnable", "undecided", "share", "low", "high")
    return json.dumps({"game": game.slug} | {name: getattr(tally, name) for name in names})


def _in_words(game: Game, tally: Survey) -> str:
    return (
        f"{game.name}: {tally.share:.2%} winnable "
        f"(95% interval {tally.low:.2%} to {tally.high:.2%})\n"
        f"{tally.deals:,} deals: {tally.winnable:,} winnable, "
        f"{tally.unwinnable:,} unwinnable, {tally.undecided:,} undecided"
    )
