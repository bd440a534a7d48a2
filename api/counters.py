"""Atomic request counters that all web workers share.

They live in Redis. Without Redis, or while it is down, they live in a small SQLite file.
If that fails too, each worker counts for itself, in memory.
"""

import logging
import sqlite3
import threading
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

REDIS_TIMEOUT = 0.25  # seconds
REDIS_REST = 5  # seconds for which Redis is left alone after it fails
FILE_ROOM = 512 * 1024  # bytes, for about 2,000 counters

logger = logging.getLogger(__name__)


class Count(NamedTuple):
    hits: int
    seconds_left: float


def count_hit(key: str, window: int, hits: int = 1) -> Count:
    """Add to a counter that starts again `window` seconds after its first use."""
    if settings.REDIS_URL and (count := _redis_counters(settings.REDIS_URL).add(key, window, hits)):
        return count
    try:
        return _sqlite_counters(settings.HOME / "throttles.sqlite3").add(key, window, hits)
    except sqlite3.Error as fault:
        logger.error("The throttles' file failed, so each worker counts for itself: %s", fault)
        return _sqlite_counters(":memory:").add(key, window, hits)


class RedisCounters:
    def __init__(self, url: str) -> None:
        self.resting_until = 0.0
        self.client = redis.Redis.from_url(
            url,
            socket_timeout=REDIS_TIMEOUT,
            socket_connect_timeout=REDIS_TIMEOUT,
            retry=Retry(NoBackoff(), retries=0),
        )

    def add(self, key: str, window: int, hits: int) -> Count | None:
        if time.monotonic() < self.resting_until:
            return None
        try:
            steps = self.client.pipeline(transaction=True)
            steps.set(key, 0, ex=window, nx=True)
            steps.incr(key, hits)
            steps.pttl(key)
            _, total, milliseconds_left = steps.execute()
        except redis.RedisError as fault:
            logger.warning("Redis failed, so requests are counted locally: %s", fault)
            self.resting_until = time.monotonic() + REDIS_REST
            return None
        return Count(total, milliseconds_left / 1000)


class SqliteCounters:
    def __init__(self, path: Path | str) -> None:
        self.lock = threading.Lock()
        self.database = sqlite3.connect(path, isolation_level="IMMEDIATE", check_same_thread=False)
        self.database.executescript(
            "PRAGMA synchronous = OFF; PRAGMA journal_mode = PERSIST;"
            "CREATE TABLE IF NOT EXISTS counters (key TEXT PRIMARY KEY, hits INT, ends REAL);"
            "CREATE INDEX IF NOT EXISTS counters_by_end ON counters (ends);"
        )
        # An expired row, written and rewritten: the file and its journal keep the room that it
        # took, and so outlast a full disk.
        for _ in range(2):
            with suppress(sqlite3.Error), self.database as database:
                database.execute("REPLACE INTO counters VALUES ('', randomblob(?), 0)", [FILE_ROOM])

    def add(self, key: str, window: int, hits: int) -> Count:
        """Without RETURNING, which is newer than the oldest SQLite that Django runs on."""
        now = time.time()
        with self.lock, self.database as database:
            database.execute("DELETE FROM counters WHERE ends <= ?", [now])
            database.execute("INSERT OR IGNORE INTO counters VALUES (?, 0, ?)", [key, now + window])
            database.execute("UPDATE counters SET hits = hits + ? WHERE key = ?", [hits, key])
            row = database.execute("SELECT hits, ends - ? FROM counters WHERE key = ?", [now, key])
            return Count(*row.fetchone())


_redis_counters = cache(RedisCounters)
_sqlite_counters = cache(SqliteCounters)
