"""The whole service, in real processes."""

import signal
import sqlite3
import subprocess
from contextlib import closing
from urllib.request import urlopen

import pytest
import redis

from deals.models import Daily, Deal, Shelf
from games.catalog import DAILY_GAMES, GAMES
from tests.live import assert_seven_wins_and_a_streak, is_fully_scheduled
from tests.processes import (
    CELERY,
    LIGHT_WORK,
    children_of,
    is_listening,
    pazienza,
    running,
    serving,
    wait_until,
)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state.strip()) and "Z" not in state


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), PAZIENZA_DAYS_AHEAD=2, **LIGHT_WORK) as service:
        yield service


@pytest.mark.once
@pytest.mark.xdist_group("embedded")
class TestWithNothingSet:
    def test_the_example_client_wins_the_day(self, service):
        assert service.call("/readyz")[0] == 200
        assert_seven_wins_and_a_streak(service)

    def test_its_own_background_process_fills_the_schedule(self, service):
        reports = [f"{game.name} has its dailies" for game in DAILY_GAMES]
        wait_until(lambda: all(line in service.log.read_text() for line in reports), "the sweeps")
        with closing(sqlite3.connect(service.log.with_name("pazienza.sqlite3"))) as database:
            days = database.execute("SELECT count(*) FROM deals_daily GROUP BY game").fetchall()
        assert len(days) == 7
        assert min(days) >= (4,)

    def test_every_numbered_deal_is_served(self, service):
        lists = [service.call(f"/api/v1/games/{slug}/numbered")[1]["results"] for slug in GAMES]
        assert sum(map(len, lists)) == 30 * len(GAMES)

    def test_a_chunked_body_is_read(self, service):
        status, session = service.call("/api/v1/players", iter([b'{"timezone":', b'"Asia/Tokyo"}']))
        assert (status, session["player"]["timezone"]) == (201, "Asia/Tokyo")

    @pytest.mark.parametrize("sent_as", [b"".join, iter], ids=["whole", "chunked"])
    def test_a_client_that_sends_too_much_hears_why(self, service, sent_as):
        status, problem = service.call("/api/v1/players", sent_as([b"{}", b" " * 5_000_000]))
        assert (status, problem["code"]) == (413, "body_too_large")

    def test_the_admins_styles_are_served(self, service):
        with urlopen(f"{service.url}/static/admin/css/base.css") as response:
            assert response.headers.get_content_type() == "text/css"

    def test_a_port_in_use_is_named(self, service, tmp_path):
        done = pazienza("serve", "--port", str(service.port), PAZIENZA_HOME=tmp_path)
        assert done.returncode == 1
        assert f"port {service.port}: Address already in use" in done.stderr

    @pytest.mark.parametrize(
        "stop",
        [signal.SIGINT, pytest.param(signal.SIGKILL, marks=pytest.mark.slow)],
        ids=["ctrl-c", "kill"],
    )
    def test_another_installation_has_other_deals_and_stops_whole(self, service, tmp_path, stop):
        with serving(tmp_path, **LIGHT_WORK) as other:
            deals = [one.call("/api/v1/daily")[1]["deals"] for one in (service, other)]
            assert len({tuple(deal["deck"]) for deal in deals[0] + deals[1]}) == 14
            children = children_of(other.process)
            assert len(children) >= 3
            other.process.send_signal(stop)
            other.process.wait()
            wait_until(lambda: not any(map(is_running, children)), "the children to end")
            wait_until(lambda: not is_listening(other.port), "their last threads to free the port")


def test_a_celery_worker_killed_halfway_is_finished_by_two_more(production, tmp_path):
    celery = [*CELERY, "worker", "--beat", "-c", "1"]
    log, variables = tmp_path / "celery.log", production | {"PAZIENZA_HOME": tmp_path}
    with running(celery, log, **variables):
        wait_until(Deal.objects.exists, "the first deal")
    assert not is_fully_scheduled()
    with running(celery, log, **variables), running(celery, log, **variables):
        wait_until(is_fully_scheduled, "the schedule")
    assert not Deal.objects.filter(shelf=Shelf.DAILY, daily=None).exists()

    solved_by_celery = set(Daily.objects.values_list("deal"))
    with serving(tmp_path, "--no-background", **production) as service:
        assert_seven_wins_and_a_streak(service)
    assert set(Daily.objects.values_list("deal")) == solved_by_celery


@pytest.mark.slow
def test_with_redis_serve_starts_celery_itself(production, tmp_path):
    with serving(tmp_path, **production) as service:
        wait_until(is_fully_scheduled, "the schedule")
        assert redis.Redis.from_url(production["REDIS_URL"]).exists("_kombu.binding.celery")
        assert service.call("/readyz")[0] == 200
