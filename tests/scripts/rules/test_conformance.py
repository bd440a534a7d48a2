"""The site's rules give the referee's answers."""

import json
import shutil
from pathlib import Path

import pytest

from games.catalog import GAMES
from tests.processes import CHECKOUT
from tests.scripts.node import node
from tests.scripts.rules.records import Recorder

pytestmark = [pytest.mark.once, pytest.mark.xdist_group("conformance")]

RULES = CHECKOUT / "web" / "static" / "js" / "rules"


def record(path, positions_a_game):
    recorders = [Recorder(game) for game in GAMES.values()]
    with path.open("w") as file:
        for recorder in recorders:
            share = 0.4 if recorder.game.family == "spider" else 1  # its searches are the longest
            file.writelines(recorder.games(share * positions_a_game))
    return path, {recorder.game: recorder.tally for recorder in recorders}


def compare(game_data, records, rules=RULES):
    return node(game_data, Path(__file__).with_name("conformance.js"), rules.as_uri(), records)


def agreed(game_data, records, tallies):
    done = compare(game_data, records)
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["positions"] == sum(tally["positions"] for tally in tallies.values())
    assert all(tally["won"] and tally["illegal"] for tally in tallies.values())
    return report


@pytest.fixture(scope="module")
def a_few(tmp_path_factory):
    return record(tmp_path_factory.mktemp("records") / "few.jsonl", 150)


def test_a_few_games_agree(game_data, a_few):
    assert agreed(game_data, *a_few)["positions"] >= 1800


@pytest.mark.slow
def test_100_000_positions_agree(game_data, tmp_path):
    records, tallies = record(tmp_path / "many.jsonl", 9900)
    report = agreed(game_data, records, tallies)
    assert report["positions"] >= 100_000
    assert report["unmet"] == []
    assert [game.slug for game, tally in tallies.items() if not tally["dead ends with moves"]] == []
    stuck = {game.family for game, tally in tallies.items() if tally["stuck"]}
    assert stuck >= {"freecell", "golf", "pairs", "spider"}  # Klondike's stock goes round


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "rule", "broken"),
    [
        ("families/golf.js", "this.wraps &&", "true &&"),
        ("families/pairs.js", ">= passes - 1", ">= passes"),
        ("families/klondike.js", "return -15", "return -10"),
        ("families/freecell.js", "cells.length + 1", "cells.length + 2"),
        ("families/spider.js", '"not_one_below"', '"not_neighbours"'),
        ("dead-ends.js", "> home", ">= home"),
        ("finish.js", ">= lowest", "> lowest"),
    ],
)
def test_a_broken_rule_is_caught(game_data, a_few, tmp_path, module, rule, broken):
    rules = shutil.copytree(RULES, tmp_path / "rules")
    shutil.copy(CHECKOUT / "package.json", tmp_path)
    source = (rules / module).read_text()
    assert rule in source
    (rules / module).write_text(source.replace(rule, broken))
    assert "The engines differ" in compare(game_data, a_few[0], rules).stderr
