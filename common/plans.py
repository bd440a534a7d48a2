"""Lets PostgreSQL keep a statement's plan. Planning a lookup takes longer than running it."""

import threading
from functools import lru_cache

import psycopg
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper

_thread = threading.local()  # each has a connection of its own


class _Cursors:
    """One for each statement, since a cursor remembers how to convert its values."""

    def __init__(self, link: psycopg.Connection) -> None:
        self.link = link
        self.of = lru_cache(link.prepared_max)(lambda sql: psycopg.Cursor(link))
        # A pooler makes up a process id, and may send the next statement to another process.
        process = link.execute("SELECT pg_backend_pid()").fetchone()
        self.is_direct = process == (link.info.backend_pid,)
        if self.is_direct:
            link.prepare_threshold = 0  # Django's own cursors never prepare


def plan_keeping_cursor(database: BaseDatabaseWrapper, sql: str) -> CursorWrapper:
    """Django's cursor, with its errors and its wrappers, to be left open. SQLite needs no help."""
    if database.vendor != "postgresql" or not (cursors := _cursors_of(database)).is_direct:
        return database.cursor()
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    return wrap(cursors.of(sql))  # type: ignore[arg-type]


def _cursors_of(database: BaseDatabaseWrapper) -> _Cursors:
    database.close_if_health_check_failed()
    if database.connection is None:
        database.ensure_connection()
    cursors: _Cursors | None = getattr(_thread, "cursors", None)
    if cursors is None or cursors.link is not database.connection:
        with database.wrap_database_errors:
            cursors = _thread.cursors = _Cursors(database.connection)
    return cursors
