from itertools import islice

import click

from cli.parameters import game_argument
from games.careful.fitting import fitted_odds
from games.difficulty import Scale, try_out
from games.game import Game
from games.samples import winnable_openings
from games.survey import usable_cores


@click.command()
@game_argument
@click.option("--deals", type=click.IntRange(min=3), default=600, help="How many to play.")
@click.option("--odds", is_flag=True, help="Fit the careful player's chances instead.")
def calibrate(game: Game, deals: int, odds: bool) -> None:
    """Find where a game's easy and hard deals begin, as a line for its file in games/texts."""
    if odds:
        click.echo(f"odds = {fitted_odds(game, deals, usable_cores())}")
        return
    openings = islice(winnable_openings(game, "scale"), deals)
    scale = Scale.of([try_out(game, opening).ease for opening in openings])
    click.echo(f"scale = {{ hard_below = {scale.hard_below}, easy_from = {scale.easy_from} }}")
