"""The order of turns, on a clock that each task moves by its own length."""

from collections import defaultdict
from itertools import pairwise
from types import SimpleNamespace

import pytest

from config.celery import app
from operations.timetable import TIMETABLE, Entry, Rota

pytestmark = pytest.mark.once

MAIL = Entry("mail", "", 2, prompt=True)
BATCH = Entry("batch", "", 2)
SWEEPS = [Entry(f"sweep {number}", "", 15) for number in range(12)]


@pytest.fixture
def waits(monkeypatch):
    """Follows the rota for an hour, and gives the times between each entry's turns."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("operations.timetable.time", clock)

    def follow(lengths):
        rota, turns = Rota([BATCH, *SWEEPS, MAIL]), defaultdict(lambda: [0.0])
        while clock.now < 3600:
            clock.now += rota.seconds_to_wait()
            turns[entry := rota.take_turn()].append(clock.now)
            clock.now += lengths.get(entry, 0)
        return {e: [b - a for a, b in pairwise([*turns[e], clock.now])] for e in rota.due}

    return follow


def test_when_idle_each_task_keeps_its_interval(waits):
    for entry, gaps in waits({}).items():
        assert set(gaps[1:-1]) == {entry.seconds}


def test_a_prompt_task_waits_for_one_turn_however_busy_the_rest_are(waits):
    assert max(waits(dict.fromkeys([BATCH, *SWEEPS], 10))[MAIL]) == 10


def test_a_long_batch_delays_a_sweep_by_two_turns_at_most(waits):
    gaps = waits({BATCH: 20})
    assert max(max(gaps[sweep]) for sweep in SWEEPS) <= 15 + 2 * 20


def test_a_hung_prompt_task_and_a_long_batch_together_starve_nothing(waits):
    one_round = 20 + 10 * (1 + len(SWEEPS))
    assert max(map(max, waits({MAIL: 10, BATCH: 20}).values())) <= 2 * one_round


def test_every_task_has_its_turns_and_every_entry_its_task():
    app.loader.import_default_modules()
    ours = {name for name in app.tasks if not name.startswith("celery.")}
    assert {entry.task for entry in TIMETABLE} == ours
