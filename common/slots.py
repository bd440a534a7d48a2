"""Keeps slow work from taking every thread of a web worker."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore


class Slots:
    """How many requests of one process may do a kind of work at once."""

    def __init__(self, count: int) -> None:
        self.semaphore = BoundedSemaphore(count)

    @contextmanager
    def one(self) -> Iterator[bool]:
        """Whether a slot was free. It never waits, since a waiting request holds a thread too."""
        taken = self.semaphore.acquire(blocking=False)
        try:
            yield taken
        finally:
            if taken:
                self.semaphore.release()
