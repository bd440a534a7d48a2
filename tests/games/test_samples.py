from itertools import cycle, islice

import pytest

from games import samples
from games.catalog import GAMES
from games.solvers import Solved, Unknown, Unwinnable

GOLF = GAMES["hillside-steps"]
WON = Solved((), shortest=True)


def openings_given(monkeypatch, outcomes):
    answers = iter(outcomes)
    monkeypatch.setattr(samples, "LONGEST_DROUGHT", 3)
    monkeypatch.setattr(samples, "solve", lambda *_, **__: next(answers))
    return samples.winnable_openings(GOLF, "dry")


def test_a_solver_that_stops_winning_is_reported(monkeypatch):
    openings = openings_given(monkeypatch, [WON, Unknown(), Unwinnable(), Unknown()])
    next(openings)
    with pytest.raises(RuntimeError, match=r"none of 3 deals of Hillside Steps .* seed dry-2"):
        next(openings)


def test_only_losses_in_a_row_count(monkeypatch):
    openings = openings_given(monkeypatch, cycle([Unknown(), Unwinnable(), WON]))
    assert len(list(islice(openings, 5))) == 5
