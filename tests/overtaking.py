"""One request overtaken by another at a chosen step, so that a race always runs the same way."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from unittest.mock import patch

from django.db import connection, connections


def overtaken(request, rival, step, writes_only=False):
    """Hold `request` before its step of this number, until `rival` has ended or waits for a lock.

    A step is a statement or a commit. Gives both answers, or None if there are fewer steps.
    """
    held, released = Event(), Event()
    steps = iter(range(step, -(2**30), -1))

    def take_step():
        # A transaction on SQLite holds the whole database, so nothing can happen inside one.
        is_exposed = connection.vendor != "sqlite" or not connection.in_atomic_block
        if is_exposed and next(steps) == 0:
            held.set()
            released.wait()

    def before_statement(execute, sql, *rest):
        if not (writes_only and sql.startswith("SELECT")):
            take_step()
        return execute(sql, *rest)

    def step_by_step():
        own = connections["default"]
        commit = own.commit

        def commit_in_turn():
            if own.vendor != "sqlite":
                take_step()
            commit()

        with own.execute_wrapper(before_statement), patch.object(own, "commit", commit_in_turn):
            return request()

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(_closing, step_by_step)
        try:
            _wait(lambda: held.is_set() or first.done())
            if not held.is_set():
                first.result()
                return None
            second = pool.submit(_closing, rival)
            _wait(lambda: second.done() or _someone_waits_for_a_lock())
        finally:
            released.set()
        return first.result(), second.result()


def _closing(action):
    try:
        return action()
    finally:
        connections.close_all()


def _wait(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "a request neither ends nor waits for a lock"
        time.sleep(0.003)


def _someone_waits_for_a_lock():
    if connection.vendor == "sqlite":
        return False
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity"
            " WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return bool(cursor.fetchone())
