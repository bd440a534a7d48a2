"""A block of 64-bit words that is paid for from a search's budget and freed with its owner."""

from collections.abc import Iterable

import cython
from cython.cimports.games.solvers.memory import allocate, extend, release
from cython.cimports.games.solvers.meter import Meter


class Words:
    """`at[i]` is word `i`, unchecked. The words start as zero."""

    def __init__(self, meter: Meter, size: cython.longlong) -> None:
        self.meter = meter
        meter.reserve(size)
        self.size = size
        self.at = allocate(size)

    def load(self, words: Iterable[int]) -> None:
        for index, word in enumerate(words):
            self.at[index] = word

    def grow(self, size: cython.longlong) -> cython.int:
        """Make room for at least `size` words. The new ones may hold anything."""
        size += size // 4
        self.meter.reserve(size - self.size)
        self.at = extend(self.at, size)
        self.size = size

    def __dealloc__(self) -> None:
        release(self.at)
        if self.meter is not None:
            self.meter.refund(self.size)
