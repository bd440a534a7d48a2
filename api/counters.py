"""Atomic request counters that all web workers share.

They live in Redis. Without Redis, or while it is down, they live in a small SQLite file.
"""

import logging
import sqlite3
import threading
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

REDIS_TIMEOUT = 0.25  # seconds
REDIS_REST = 5  # seconds for which Redis is left alone after it fails

logger = logging.getLogger(__name__)


class Count(NamedTuple):
    hits: int
    seconds_left: float


def count_hit(key: str, window: int) -> Count:
    """Add one to a counter that starts again `window` seconds after its first hit."""
    shared = _redis_counters(settings.REDIS_URL).add(key, window) if settings.REDIS_URL else None
    return shared or _file_counters(settings.HOME / "throttles.sqlite3").add(key, window)


class RedisCounters:
    def __init__(self, url: str) -> None:
        self.resting_until = 0.0
        self.client = redis.Redis.from_url(
            url,
            socket_timeout=REDIS_TIMEOUT,
            socket_connect_timeout=REDIS_TIMEOUT,
            retry=Retry(NoBackoff(), retries=0),
        )

    def add(self, key: str, window: int) -> Count | None:
        if time.monotonic() < self.resting_until:
            return None
        try:
            steps = self.client.pipeline(transaction=True)
            steps.set(key, 0, ex=window, nx=True)
            steps.incr(key)
            steps.pttl(key)
            _, hits, milliseconds_left = steps.execute()
        except redis.RedisError as fault:
            logger.warning("Redis failed, so requests are counted locally: %s", fault)
            self.resting_until = time.monotonic() + REDIS_REST
            return None
        return Count(hits, milliseconds_left / 1000)


class FileCounters(threading.local):
    """One connection a thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database: sqlite3.Connection | None = None

    def add(self, key: str, window: int) -> Count:
        now = time.time()
        try:
            self.database = self.database or self._connect()
            with self.database as database:
                database.execute("DELETE FROM counters WHERE ends <= ?", [now])
                [(hits, ends)] = database.execute(
                    "INSERT INTO counters VALUES (?, 1, ?) "
                    "ON CONFLICT (key) DO UPDATE SET hits = hits + 1 RETURNING hits, ends",
                    [key, now + window],
                )
        except sqlite3.Error as fault:
            logger.error("A request went uncounted: %s", fault)
            return Count(0, 0)
        return Count(hits, ends - now)

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self.path, timeout=5, isolation_level="IMMEDIATE")
        database.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = TRUNCATE;"
            "CREATE TABLE IF NOT EXISTS counters (key TEXT PRIMARY KEY, hits INT, ends REAL);"
            "CREATE INDEX IF NOT EXISTS counters_by_end ON counters (ends);"
        )
        return database


_redis_counters = cache(RedisCounters)
_file_counters = cache(FileCounters)
