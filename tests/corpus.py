"""Deals with verdicts from outside solvers, kept beside the checkout in shared/corpus."""

import json
import os
from pathlib import Path

import pytest

from games.catalog import GAMES
from games.decks import parse_deck

CORPUS = Path(os.environ.get("PAZIENZA_CORPUS", Path(__file__).parents[2] / "shared" / "corpus"))

_COVERED = {slug: game for slug, game in GAMES.items() if game.family != "spider"}
every_corpus_game = pytest.mark.parametrize("game", _COVERED.values(), ids=_COVERED)


def corpus_rows(game, variant=""):
    """The rows of a game's file, each with its deck read into `cards`."""
    path = CORPUS / f"{game.slug}{variant}.jsonl"
    if not path.exists():
        pytest.skip(f"the corpus has no {path.name}; set PAZIENZA_CORPUS to its folder")
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    assert {row["winnable"] for row in rows} - {False} == {True}, f"{path} lacks wins or verdicts"
    return [row | {"cards": parse_deck(game, row["deck"])} for row in rows]
