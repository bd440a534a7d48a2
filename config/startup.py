"""Loads Django, and brings an installation up to date before it serves."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import call_command, execute_from_command_line
from django.db import Error, connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


def load_django() -> None:
    try:
        django.setup()
    except ImproperlyConfigured as fault:
        sys.exit(f"Error: {fault}")


def manage(argv: list[str]) -> None:
    load_django()
    if argv[1:2] == ["createsuperuser"]:
        _migrate()  # the first admin is often made before the first start
    execute_from_command_line(argv)


def prepare() -> None:
    """Migrate the database, load the numbered deals and deal the open dates."""
    load_django()
    from curation.seeds import load_seeds
    from deals.schedule import deal_open_dates

    _migrate()
    load_seeds()
    deal_open_dates()
    connections.close_all()  # a connection must not cross a fork


def _migrate() -> None:
    from curation.curators import curators_group

    with (settings.HOME / "migrate.lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)  # two starts at once would both migrate
        try:
            call_command("migrate", interactive=False, verbosity=0)
            curators_group()
        except Error as fault:
            sys.exit(f"Error: the database cannot be used; check DATABASE_URL. {fault}")
