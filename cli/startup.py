"""Loads Django, and brings an installation up to date before it serves."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command, execute_from_command_line
from django.db import Error, connection
from django.utils import timezone

from config.redis_tls import warn_if_unverified
from games.solvers.dispatch import warn_if_interpreted

START_LOCK = 0x70617A69  # any number that other programs are unlikely to lock


def load_django() -> None:
    try:
        django.setup()
    except ImproperlyConfigured as fault:
        sys.exit(f"Error: {fault}")


def manage(argv: list[str]) -> None:
    load_django()
    if argv[1:2] == ["createsuperuser"]:
        with _alone():
            _migrate()  # the first admin is often made before the first start
    execute_from_command_line(argv)


def prepare() -> bool:
    """Migrate the database and load the numbered deals. True if an open date lacks a deal."""
    load_django()
    from curation.seeds import load_seeds
    from deals.calendar import open_dates
    from deals.schedule import missing_dailies

    warn_if_interpreted()
    warn_if_unverified(settings.REDIS_URL)
    with _alone():
        _migrate()
        load_seeds()
        return bool(missing_dailies(open_dates(timezone.now())))


@contextmanager
def _alone() -> Iterator[None]:
    """Two starts at once would both migrate. On PostgreSQL they may be on different machines."""
    try:
        with (settings.HOME / "start.lock").open("w") as lock:
            locks.lock(lock, locks.LOCK_EX)
            if connection.vendor == "postgresql":
                connection.cursor().execute("SELECT pg_advisory_lock(%s)", [START_LOCK])
            yield
    except Error as fault:
        sys.exit(f"Error: the database cannot be used; check DATABASE_URL. {fault}")
    finally:
        connection.close()  # this frees its lock, and a connection must not cross a fork


def _migrate() -> None:
    from curation.curators import curators_group

    call_command("migrate", interactive=False, verbosity=0)
    curators_group()
