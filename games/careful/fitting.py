"""Fits a game's odds to how its careful player fares on deals that are the same everywhere."""

from collections.abc import Sequence
from functools import partial

from games.careful import careful_player, turns
from games.careful.odds import fit_odds
from games.catalog import GAMES
from games.engine import deal
from games.game import Game
from games.shuffle import shuffle
from games.survey import on_every_core


def fitted_odds(game: Game, deals: int, workers: int) -> list[float]:
    """None are needed if every chance is exact."""
    seeds = [f"odds-{number}" for number in range(1, deals + 1)]
    games = on_every_core(partial(_records, game.slug), seeds, workers)
    records = sorted(record for records in games for record in records)
    return fit_odds(records) if records else []


def _records(slug: str, seed: str) -> list[tuple[Sequence[float], bool]]:
    game = GAMES[slug]
    player, clues = careful_player(game), []
    for sight, _ in turns(player, deal(game, shuffle(game, seed))):
        if player.exact_chance(sight, None) is None:
            clues.append(player.clues(sight, None))
    return [(some, game.is_won(sight.table)) for some in clues]
