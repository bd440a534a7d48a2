import json

import click
from rich.console import Console

from cli.drawing import draw_table
from cli.parameters import game_argument, json_option, seed_text
from games import engine
from games.game import Game
from games.shuffle import shuffle
from games.view import position_view


@click.command()
@game_argument
@click.argument("seed", type=seed_text, required=False)
@click.option("--seed", "named_seed", type=seed_text, metavar="S", help="The same as SEED.")
@json_option
def deal(game: Game, seed: str | None, named_seed: str | None, as_json: bool) -> None:
    """Draw the opening table of a seed."""
    seeds = [given for given in (seed, named_seed) if given is not None]
    if len(seeds) != 1:
        raise click.UsageError("Give either SEED or --seed.")
    [seed] = seeds
    cards = shuffle(game, seed)
    position = engine.deal(game, cards)
    view = position_view(game, position)
    if as_json:
        deck = [card.code for card in cards]
        click.echo(json.dumps({"game": game.slug, "seed": seed, "deck": deck, **view}))
        return
    click.echo(f"{game.name}, seed {seed!r}\n")
    Console().print(draw_table(game, position), soft_wrap=True)
    click.echo(f"\nLegal moves: {' '.join(view['legal_moves'])}")
