import os
import secrets
import subprocess
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from benchmarks.service import with_database
from games.appraisal import Effort, try_carefully
from games.solvers import Budget
from tests import quick_fairness
from tests.browsers import browser, page  # noqa: F401 (fixtures)
from tests.clients import Caller, shipped
from tests.processes import LIGHT_WORK, private_redis, serving

hypothesis_settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
hypothesis_settings.load_profile("seeded")

HASTE = Effort(Budget(nodes=100_000), Budget(nodes=5_000))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "production" in item.fixturenames:
            item.add_marker("postgresql")


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgresql") and connection.vendor != "postgresql":
        pytest.skip("DATABASE_URL does not name a PostgreSQL server")


@pytest.fixture(autouse=True)
def _independent_of_the_machines_speed(monkeypatch):
    monkeypatch.setattr("deals.tasks.SWEEP_SECONDS", 600)
    monkeypatch.setattr("curation.tasks.TURN_SECONDS", 600)
    monkeypatch.setattr("deals.schedule.LONGEST_WAIT_FOR_LEVEL", 0)  # any deal will do


@pytest.fixture(autouse=True)
def _every_deal_is_fair(monkeypatch):
    quick_fairness.use(monkeypatch, quick_fairness.always_fair)


@pytest.fixture
def careful_player(monkeypatch, _every_deal_is_fair):
    """The real one."""
    quick_fairness.use(monkeypatch, try_carefully)


@pytest.fixture
def clock():
    """A stopped clock, at 14:00 UTC on 10 March 2027 until it is set: `clock(text, zone)`."""
    with time_machine.travel(datetime(2027, 3, 10, 14, tzinfo=UTC), tick=False) as traveller:

        def set_to(text, zone=UTC):
            traveller.move_to(datetime.fromisoformat(str(text)).replace(tzinfo=zone).timestamp())

        yield set_to


@pytest.fixture
def client(db, client):
    """Every page reads the site's name from the database."""
    return client


@pytest.fixture
def stranger(db, clock):
    return Caller()


@pytest.fixture
def player(stranger):
    return stranger.sign_up()


@pytest.fixture
def throttled(settings):
    """Throttles on, with counters that no other test shares."""
    settings.THROTTLE = True
    settings.SECRET_KEY = secrets.token_hex()


@pytest.fixture
def redis_server(tmp_path):
    with private_redis(tmp_path) as server:
        yield server


@pytest.fixture
def hasty_solver(monkeypatch, settings):
    """Real deals and lines, with little effort spent on making the lines short."""
    for module in ("curation.dailies", "deals.schedule", "deals.free_play"):
        monkeypatch.setattr(f"{module}.HURRIED", HASTE)
    settings.SOLVER_NODES = 20_000


@pytest.fixture
def admin_user(db, django_user_model):
    return django_user_model.objects.create_superuser("admin", "sette di denari")


@pytest.fixture
def alleys(stranger):
    """A deal whose line can be padded: an idle pass through its stock takes 13 moves."""
    return stranger.read(f"deals/{shipped('seven-alleys').id}")


@pytest.fixture(autouse=True)
def _nothing_is_cached():
    cache.clear()


@pytest.fixture
def database_url(transactional_db):
    """The test database, for other processes to use."""
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        return f"sqlite:///{name}"
    return with_database(os.environ["DATABASE_URL"], name)


@pytest.fixture
def installation(database_url, tmp_path):
    """A real server on the test database."""
    with serving(
        tmp_path, "--no-background", DATABASE_URL=database_url, PAZIENZA_THROTTLE="off"
    ) as service:
        yield service


@pytest.fixture
def production(database_url, redis_server, settings):
    """The settings of a service on the test database and a Redis of its own."""
    settings.DAYS_AHEAD = 3
    servers = {"DATABASE_URL": database_url, "REDIS_URL": redis_server.url}
    return LIGHT_WORK | servers | {"PAZIENZA_DAYS_AHEAD": settings.DAYS_AHEAD}


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=12m", "tmpfs", disk]).returncode:
        pytest.skip("mounting a small disk needs root")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)
