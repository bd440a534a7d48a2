"""The background tasks share their workers, and do not pile up without one."""

import time

import pytest
import redis
from django.db import connection
from django.utils import timezone

from clubs.models import Club
from curation.models import LARGEST_BATCH, UNFINISHED, Batch
from deals.calendar import open_dates
from deals.models import Daily
from games.catalog import DAILY_GAMES
from tests.processes import CELERY, LIGHT_WORK, running, serving, wait_until

pytestmark = pytest.mark.slow


@pytest.mark.once
def test_with_no_worker_the_queue_does_not_grow(redis_server, tmp_path):
    store = redis.Redis.from_url(redis_server.url)

    def queued():
        return sum(map(store.llen, store.scan_iter(_type="list")))

    variables = {"REDIS_URL": redis_server.url, "PAZIENZA_HOME": tmp_path}
    with running([*CELERY, "beat"], tmp_path / "beat.log", **variables):
        for _ in range(2):
            wait_until(queued, "a task")
            time.sleep(5)  # every task is due, and some fall due again
            assert queued() == 1
            store.flushall()  # as a Redis that restarts does


def assert_a_batch_holds_nothing_up(home, variables):
    for _ in range(100):  # more than any machine finishes meanwhile
        Batch.objects.create(game="spider-four", difficulty="hard", wanted=LARGEST_BATCH)
    Club.objects.create(name="Nobody's")
    with serving(home, **variables | {"PAZIENZA_DAYS_AHEAD": 1, "PAZIENZA_RESERVE": 0}):
        wait_until(lambda: Batch.objects.filter(tried__gt=0).exists(), "the batch to begin")
        wait_until(lambda: not Club.objects.exists(), "the last task of the timetable")
        coming = Daily.objects.filter(date__gt=open_dates(timezone.now())[-1])
        wait_until(lambda: coming.count() >= len(DAILY_GAMES), "the coming dailies")
        coming._raw_delete(connection.alias)  # so that they need further turns
        wait_until(lambda: coming.count() >= len(DAILY_GAMES), "the dailies again")
    assert Batch.objects.filter(UNFINISHED).exists()


def test_a_long_batch_holds_nothing_up_on_redis(production, tmp_path):
    assert_a_batch_holds_nothing_up(tmp_path, production)


def test_a_long_batch_holds_nothing_up_without_redis(database_url, tmp_path):
    assert_a_batch_holds_nothing_up(tmp_path, LIGHT_WORK | {"DATABASE_URL": database_url})
