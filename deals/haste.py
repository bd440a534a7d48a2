"""Who, on this machine, is dealing open dates in haste. A lock on a file ends with its holder."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from django.conf import settings
from django.core.files import locks


@contextmanager
def dealers_lock() -> Iterator[IO[bytes]]:
    """Keeps requests from dealing, for as long as any process has the file open."""
    with _lock_file() as file:
        locks.lock(file, locks.LOCK_SH)
        yield file


@contextmanager
def turn_to_deal() -> Iterator[bool]:
    """Whether a request may deal. It never waits, since a waiting request holds a thread."""
    with _lock_file() as file:
        yield locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)


def _lock_file() -> IO[bytes]:
    return (settings.HOME / "dealing.lock").open("a+b")
