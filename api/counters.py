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
    url = settings.REDIS_URL
    return (
        (_redis_counters(url).add(key, window, hits) if url else None)
        or _file_counters(settings.HOME / "throttles.sqlite3").add(key, window, hits)
        or _memory_counters.add(key, window, hits)
    )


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


class FileCounters(threading.local):
    """One connection a thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database: sqlite3.Connection | None = None

    def add(self, key: str, window: int, hits: int) -> Count | None:
        try:
            self.database = self.database or self._connect()
            return _add(self.database, key, window, hits)
        except sqlite3.Error as fault:
            logger.error("%s failed, so each worker counts for itself: %s", self.path.name, fault)
            return None

    def _connect(self) -> sqlite3.Connection:
        """The file and its journal take their room at once and keep it, to outlast a full disk."""
        database = _open(self.path)
        database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = PERSIST;")
        with suppress(sqlite3.Error):
            if self.path.stat().st_size < FILE_ROOM:
                for statement in (
                    f"INSERT INTO counters VALUES ('room', zeroblob({FILE_ROOM}), 0)",
                    f"UPDATE counters SET hits = randomblob({FILE_ROOM}) WHERE key = 'room'",
                ):
                    with database:
                        database.execute(statement)
        return database


class MemoryCounters:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.database: sqlite3.Connection | None = None

    def add(self, key: str, window: int, hits: int) -> Count:
        with self.lock:
            self.database = self.database or _open(":memory:")
            return _add(self.database, key, window, hits)


def _open(path: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(
        path, timeout=5, isolation_level="IMMEDIATE", check_same_thread=False
    )
    database.executescript(
        "CREATE TABLE IF NOT EXISTS counters (key TEXT PRIMARY KEY, hits INT, ends REAL);"
        "CREATE INDEX IF NOT EXISTS counters_by_end ON counters (ends);"
    )
    return database


def _add(database: sqlite3.Connection, key: str, window: int, hits: int) -> Count:
    """Without RETURNING, which is newer than the oldest SQLite that Django runs on."""
    now = time.time()
    with database:
        database.execute("DELETE FROM counters WHERE ends <= ?", [now])
        database.execute("INSERT OR IGNORE INTO counters VALUES (?, 0, ?)", [key, now + window])
        database.execute("UPDATE counters SET hits = hits + ? WHERE key = ?", [hits, key])
        [(total, ends)] = database.execute("SELECT hits, ends FROM counters WHERE key = ?", [key])
    return Count(total, ends - now)


_redis_counters = cache(RedisCounters)
_file_counters = cache(FileCounters)
_memory_counters = MemoryCounters()
