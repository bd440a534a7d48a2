"""Days pass under a running web server, worker and beat."""

import time
from contextlib import ExitStack
from datetime import datetime

import pytest

from deals.models import Daily
from games.catalog import DAILY_GAMES
from results.models import StreakEntry
from tests.live import has_one_daily_a_game, todays_win
from tests.processes import CELERY, first_running, running, serving, wait_until

# libfaketime would do, but Debian 12's breaks either Python's sleep or its timed locks.
TRAVEL = """
import pathlib, time, time_machine
clock = pathlib.Path({file!r})
traveller = time_machine.travel(0).start()
traveller.time_ns = lambda: time.monotonic_ns() + int(clock.read_text())
"""


class SharedClock:
    """The running time of day of every process that is given `variables`."""

    def __init__(self, folder):
        self.file = folder / "clock"
        self.variables = first_running(TRAVEL.format(file=str(self.file)), folder)

    def set_to(self, text):
        offset = int(datetime.fromisoformat(f"{text}Z").timestamp() * 1e9) - time.monotonic_ns()
        (draft := self.file.with_suffix(".new")).write_text(str(offset))
        draft.replace(self.file)


def is_dealt(day):
    return Daily.objects.filter(date=day).count() == len(DAILY_GAMES)


@pytest.mark.slow
def test_a_date_opens_the_schedule_advances_and_a_missed_streak_leaves_the_board(
    production, tmp_path
):
    clock = SharedClock(tmp_path)
    clock.set_to("2027-03-10 09:00")
    variables = production | clock.variables | {"PAZIENZA_DAYS_AHEAD": 1, "PAZIENZA_RESERVE": 0}
    with ExitStack() as stack:
        service = stack.enter_context(serving(tmp_path, "--no-background", **variables))
        for name, *options in (["worker", "--concurrency=1"], ["beat"]):
            command, log = [*CELERY, name, *options], tmp_path / f"{name}.log"
            stack.enter_context(running(command, log, PAZIENZA_HOME=tmp_path, **variables))

        def board():
            rows = service.caller()("GET", "leaderboards/streaks")["results"]
            return {row["player"]: row["current"] for row in rows}

        steady, lapsed = service.sign_up("steady"), service.sign_up("lapsed")
        for player in (steady, lapsed):
            player(*todays_win(service))
        assert board() == {"steady": 1, "lapsed": 1}
        wait_until(lambda: is_dealt("2027-03-11"), "the coming date")
        prepared = set(Daily.objects.filter(date="2027-03-11").values_list("deal", flat=True))
        assert service.call("/api/v1/daily/2027-03-11")[0] == 404
        assert service.call("/api/v1/daily")[1]["date"] == "2027-03-10"
        assert not Daily.objects.filter(date="2027-03-12").exists()

        clock.set_to("2027-03-11 00:00:01")
        day = service.call("/api/v1/daily")[1]
        assert (day["date"], {deal["id"] for deal in day["deals"]}) == ("2027-03-11", prepared)
        assert steady(*todays_win(service))["streak"]["current"] == 2
        wait_until(lambda: is_dealt("2027-03-12"), "the schedule to advance")
        assert board() == {"steady": 2, "lapsed": 1}

        clock.set_to("2027-03-12 12:00:01")  # the deadline of the 11th has passed
        # A request for the board would recount it too, so the worker is watched in the database.
        running_streaks = StreakEntry.objects.filter(current__gt=0)
        wait_until(lambda: running_streaks.count() == 1, "the worker to end the missed streak")
        assert board() == {"steady": 2}
        wait_until(lambda: is_dealt("2027-03-13") and is_dealt("2027-03-14"), "the schedule")
        assert service.call("/readyz")[0] == 200
    assert has_one_daily_a_game()
