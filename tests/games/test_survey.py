import pytest

from games.catalog import GAMES
from games.solvers import Budget
from games.survey import Survey, verdicts
from tests.corpus import corpus_rows


def test_the_interval_is_wilsons():
    survey = Survey(deals=100, winnable=50)
    assert (survey.low, survey.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Survey(deals=10, winnable=10).low == pytest.approx(0.7225, abs=1e-4)


def test_undecided_deals_are_counted_apart_and_widen_the_range():
    survey = Survey.of([True] * 50 + [False] * 40 + [None] * 10)
    assert (survey.winnable, survey.unwinnable, survey.undecided) == (50, 40, 10)
    assert (survey.low, survey.high) == (Survey(100, 50).low, Survey(100, 60).high)


def test_workers_count_what_the_corpus_counts():
    game = GAMES["hillside-steps"]
    expected = Survey.of(row["winnable"] for row in corpus_rows(game))
    assert Survey.of(verdicts(game, range(1, 201), Budget(), workers=2)) == expected
