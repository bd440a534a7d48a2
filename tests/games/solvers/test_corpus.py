"""The solvers against the verdicts of outside solvers."""

import pytest

from games.catalog import GAMES
from games.engine import deal
from games.solvers import Budget, solve
from tests.corpus import corpus_rows, every_corpus_game

ALWAYS_DECIDED = ("golf", "pairs")


def check(game, rows):
    exact = game.family in ALWAYS_DECIDED
    budget = Budget(nodes=None if exact else 3_000_000, seconds=None)
    undecided = 0
    for row in rows:
        outcome = solve(game, deal(game, row["cards"]), budget, first=not exact)
        undecided += outcome.winnable is None
        if outcome.winnable is not None:
            assert outcome.winnable == row["winnable"], row["deck"]
        if exact and outcome.winnable:
            assert outcome.shortest, row["deck"]
            assert len(outcome.line) == row["par"], row["deck"]
    assert undecided <= (0 if exact else 0.02 * len(rows))


@every_corpus_game
def test_no_verdict_or_par_disagrees(game):
    check(game, corpus_rows(game))


@pytest.mark.parametrize(
    "slug", [pytest.param("pyramid-thirteen", marks=pytest.mark.slow), "three-hills"]
)
def test_nor_with_the_published_decks(slug):
    check(GAMES[slug], corpus_rows(GAMES[slug], ".published"))
