"""Real processes meet real faults. No acknowledged win is lost, and nobody has to step in."""

import os
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPException
from urllib.error import HTTPError

import pytest

from deals.reserve import reserve_of
from games.catalog import GAMES
from results.models import DayTotal, Result
from tests.clients import QUICK_GAME, at_once
from tests.live import has_one_daily_a_game, todays_win
from tests.processes import private_postgres, private_redis, serving, wait_until

UNTHROTTLED = {"PAZIENZA_THROTTLE": "off"}


def status_of(player, *request):
    try:
        player(*request)
    except HTTPError as refusal:
        return refusal.code
    return "taken"


def test_kill_9_of_the_web_server_under_load(database_url, tmp_path):
    variables, acknowledged, refusals = UNTHROTTLED | {"DATABASE_URL": database_url}, [], []
    with serving(tmp_path, "--no-background", **variables) as service:
        win = todays_win(service)

        def keep_winning():
            with suppress(OSError, HTTPException):
                try:
                    for _ in range(500):
                        acknowledged.append(service.sign_up()(*win)["result"]["id"])
                except HTTPError as refusal:
                    refusals.append(refusal.code)

        crowd = [threading.Thread(target=keep_winning) for _ in range(6)]
        for player in crowd:
            player.start()
        wait_until(lambda: len(acknowledged) >= 30, "the load")
        os.killpg(service.process.pid, signal.SIGKILL)
        for player in crowd:
            player.join()
    with serving(tmp_path, "--no-background", **variables) as service:
        assert service.sign_up()(*win)["streak"]["current"] == 1
    assert refusals == []
    assert set(acknowledged) <= set(Result.objects.values_list("id", flat=True))
    assert DayTotal.objects.count() == Result.objects.count()
    assert has_one_daily_a_game()


def test_two_starts_at_once_share_one_database(database_url, tmp_path):
    with ExitStack() as stack, ThreadPoolExecutor() as pool:

        def start(name):
            variables = {"DATABASE_URL": database_url, "log": tmp_path / name}
            return stack.enter_context(serving(tmp_path, "--no-background", **variables))

        one, other = pool.map(start, ["one", "other"])
        status, day = one.call("/api/v1/daily")
        assert (status, len(day["deals"])) == (200, 7)
        assert other.call("/api/v1/daily") == (status, day)
    assert has_one_daily_a_game()


@pytest.mark.slow
def test_redis_frozen_and_then_stopped(production, redis_server, tmp_path):
    game = GAMES[QUICK_GAME]
    with serving(tmp_path, **production) as service:
        win = todays_win(service)
        wait_until(reserve_of(game).exists, "the worker")
        for fate in (signal.SIGSTOP, signal.SIGKILL):
            redis_server.send_signal(fate)
            assert service.sign_up()(*win)["streak"]["current"] == 1
        redis_server.wait()
        reserve_of(game).delete()
        with private_redis(tmp_path, redis_server.port):
            wait_until(reserve_of(game).exists, "the worker to carry on")
            wait_until(has_one_daily_a_game, "the schedule")
    assert Result.objects.count() == 2


@pytest.mark.once
@pytest.mark.slow
def test_postgresql_restarted(tmp_path):
    with private_postgres() as postgres, ExitStack() as stack, ThreadPoolExecutor() as pool:

        def start(name):  # both at once, with nothing migrated and no home in common
            (home := tmp_path / name).mkdir()
            return stack.enter_context(serving(home, "--no-background", DATABASE_URL=postgres.url))

        service, _ = pool.map(start, ["one", "other"])
        win, early, late = todays_win(service), service.sign_up(), service.sign_up()
        early(*win)
        postgres.stop()
        assert [status_of(late, *win), service.call("/readyz")[0]] == [503, 503]
        assert service.call("/healthz")[0] == 200
        postgres.start()
        assert at_once(*[lambda: status_of(late, *win)] * 16) == ["taken"] * 16
        assert [player("GET", "me/streaks")["current"] for player in (early, late)] == [1, 1]


@pytest.mark.once
def test_a_full_disk(small_disk, tmp_path):
    with serving(small_disk, "--no-background", log=tmp_path / "log") as service:
        win, players = todays_win(service), [service.sign_up() for _ in range(40)]
        with suppress(OSError):
            (small_disk / "ballast").write_bytes(bytes(12 * 2**20))
        statuses = [status_of(player, *win) for player in players]
        assert {503} <= set(statuses) <= {503, "taken"}
        assert service.call("/api/v1/daily")[0] == 200
        (small_disk / "ballast").unlink()
        streaks = [player("GET", "me/streaks")["current"] for player in players]
        assert streaks == [status == "taken" for status in statuses]
        assert status_of(players[-1], *win) == "taken"


@pytest.mark.once
@pytest.mark.slow
def test_a_start_after_30_days_switched_off(tmp_path):
    with serving(tmp_path, "--no-background") as service:
        (player := service.sign_up())(*todays_win(service))
    with closing(sqlite3.connect(tmp_path / "pazienza.sqlite3")) as database, database:
        database.execute("UPDATE deals_daily SET date = date(date, '-30 days')")
        database.execute(
            "UPDATE results_result SET credited_date = date(credited_date, '-30 days')"
        )
    with serving(tmp_path, "--no-background", port=service.port) as service:
        assert service.call("/readyz")[0] == 200
        assert player(*todays_win(service))["streak"] == {"current": 1, "best": 1, "freezes": 0}
        assert len(player("GET", "me/results")["results"]) == 2
