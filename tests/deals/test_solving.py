"""The solver and a player, who both write a deal's par."""

from itertools import count

import pytest

from deals.models import Deal
from deals.solving import solve_waiting, thorough
from games.appraisal import Appraisal
from games.difficulty import Difficulty
from games.engine import parsed
from results.models import Result
from tests.clients import Caller, padded_line, shipped
from tests.overtaking import overtaken


@pytest.mark.parametrize("solvers_detours", [None, 0, 1, 2])
def test_the_shorter_line_stays_with_its_author_whoever_is_first(
    transactional_db, monkeypatch, solvers_detours
):
    player, deal = Caller().sign_up(), {"id": shipped("seven-alleys").id}
    lines = [" ".join(padded_line(deal, extra)) for extra in range(3)]
    found = Appraisal(None)
    if solvers_detours is not None:
        found = Appraisal(True, parsed(lines[solvers_detours]), False, Difficulty.EASY, 0.5)
    monkeypatch.setattr("deals.solving.appraise", lambda *_, **__: found)
    unsolved = {"line": "", "par": None, "par_by": None, "winnable": None, "difficulty": ""}
    row = Deal.objects.filter(pk=deal["id"])
    for step in count():
        Result.objects.all().delete()
        row.update(**unsolved, number=None, par_proven=False, waiting=True)
        if not overtaken(
            lambda: solve_waiting(row.get(), thorough()),
            lambda: player.submit(deal, lines[1]),
            step,
        ):
            break
        stored = row.get()
        if solvers_detours == 0:
            assert (stored.line, stored.par_by_id) == (lines[0], None)
        elif solvers_detours == 1:
            assert stored.line == lines[1]
        else:
            assert (stored.line, stored.par_by_id) == (lines[1], player.id)
        assert stored.par == len(stored.line.split())
        assert stored.winnable
        assert stored.difficulty or stored.waiting
    assert step > 1
