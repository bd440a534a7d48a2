"""Runs the scripts' own tests in Node, with the games as the API describes them."""

import json
import shutil
import subprocess

import pytest

from deals.api.games import GameSerializer
from games.catalog import GAMES
from tests.processes import CHECKOUT, environment


def shipped_deals(game):
    rows = map(json.loads, (CHECKOUT / "seeds" / f"{game.slug}.jsonl").read_text().splitlines())
    return [{"deck": row["deck"].split(), "line": row["line"].split()} for row in rows]


def write_game_data(path):
    """What games.js loads."""
    games = {slug: GameSerializer(game).data for slug, game in GAMES.items()}
    deals = {slug: shipped_deals(game) for slug, game in GAMES.items()}
    path.write_text(json.dumps({"games": games, "deals": deals}))
    return path


def node(game_data, *arguments, **options):
    if not shutil.which("node"):
        pytest.skip("Node is not installed")
    return subprocess.run(
        ["node", *arguments],
        env=environment(GAME_DATA=game_data),
        capture_output=True,
        text=True,
        timeout=600,
        **options,
    )
