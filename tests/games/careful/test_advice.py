"""The benchmark that holds the tips against the careful player."""

from importlib import import_module
from inspect import getmembers, isfunction

import pytest
from click.testing import CliRunner

from benchmarks.advice import Choice, Step, choices, rule_for
from benchmarks.advice.__main__ import main
from games.catalog import GAMES
from games.engine import legal_moves
from games.guide import guide_to
from games.moves import parse_move
from tests.games.tables import every_game, table


def judged(slug, subject, made, **piles):
    game = GAMES[slug]
    position = table(game, **piles)
    step = Step(position, legal_moves(game, position), parse_move(made))
    return list(choices(game, rule_for(game, subject), [step]))


@pytest.mark.parametrize(
    ("made", "expected"),
    [("t1-w", [Choice(True, 0.5)]), ("t2-w", [Choice(False, 0.5)]), ("draw", [])],
)
def test_a_choice_counts_if_the_tip_speaks_of_the_move(made, expected):
    piles = {"t1": "4B", "t2": "6B", "t3": "2B 3B", "w": "5C", "s": "RC|"}
    assert judged("hillside-steps", "chains", made, **piles) == expected


def test_moves_that_are_alike_are_no_choice():
    assert judged("hillside-steps", "chains", "t1-w", t1="4B", t2="6B", w="5C") == []


@pytest.mark.parametrize("family", sorted({game.family for game in GAMES.values()}))
def test_every_rule_is_of_a_tip(family):
    module = import_module(f"benchmarks.advice.{family}")
    functions = getmembers(module, isfunction)
    rules = {name for name, one in functions if one.__module__ == module.__name__}
    games = [game for game in GAMES.values() if game.family == family]
    subjects = {subject for game in games for subject in guide_to(game).advice}
    assert {name for name in rules if not name.startswith("_")} <= subjects


@pytest.mark.slow
@every_game
def test_a_game_has_a_row_with_a_cell_for_each_tip(game):
    result = CliRunner().invoke(main, [game.slug, "--deals=1"], catch_exceptions=False)
    heading, _, row = result.stdout.splitlines()
    assert row.count("|") == heading.count("|")
    assert "% of " in row
