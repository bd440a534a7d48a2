"""A pytest plugin for .ci/run, which makes one pass on SQLite and one on PostgreSQL.

Every test runs in at least one of them, and a skip is a failure.
"""

from pathlib import Path

import pytest
from django.db import connection

from tests import corpus

TESTS = Path(__file__).parent


def belongs_in_this_pass(item):
    needs_postgresql = item.get_closest_marker("postgresql")
    if connection.vendor != "postgresql":
        return not needs_postgresql
    # What uses the test database runs on both, whatever its marks say.
    if needs_postgresql or uses_the_test_database(item):
        return True
    # A browser's server, like any that is not given `database_url`, has a SQLite file of its own.
    return not (
        item.get_closest_marker("once")
        or "browser" in item.fixturenames
        or item.path.is_relative_to(TESTS / "games")
    )


def uses_the_test_database(item):
    return "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db")


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[i for i in items if not belongs_in_this_pass(i)])
    items[:] = filter(belongs_in_this_pass, items)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return failed_if_skipped((yield))


def failed_if_skipped(report):
    if report.skipped and not lacks_the_corpus(report):
        vars(report).pop("wasxfail", None)
        report.outcome, report.longrepr = "failed", f"Nothing may skip here: {report.longrepr}"
    return report


def lacks_the_corpus(report):
    where = report.longrepr[0] if isinstance(report.longrepr, tuple) else None
    return where == corpus.__file__ and not corpus.CORPUS.exists()
