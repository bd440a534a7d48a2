"""The states that a search has seen, numbered in the order in which they were added.

A state is `width` words, stored whole: two states are never taken for one. Each is followed by
the search's own notes on it. An open-addressed table of buckets finds it again; a bucket holds
32 bits of the state's hash above its number plus one, and zero when it is free.
"""

import cython
from cython.cimports.games.solvers.machine import bit, prefetch, scramble
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

LOW_HALF = cython.declare(cython.ulonglong, 2**32 - 1)


class States:
    def __init__(self, meter: Meter, width: cython.int, notes: cython.int = 0) -> None:
        self.meter = meter
        self.count = 0
        self.width = width
        self.stride = width + notes
        self.rows = Words(meter, 512 * self.stride)
        self.bucket_bits = 10
        self.buckets = Words(meter, bit(self.bucket_bits))

    def add(self, state: cython.p_ulonglong) -> cython.int:
        """The state's number. A new state gets the next one, `count`, and notes of zero."""
        fingerprint: cython.ulonglong = self._fingerprint(state)
        place: cython.longlong = fingerprint >> (32 - self.bucket_bits)
        while self.buckets.at[place]:
            number: cython.int = (self.buckets.at[place] & LOW_HALF) - 1
            if self.buckets.at[place] >> 32 == fingerprint and self._holds(number, state):
                return number
            place = (place + 1) & (self.buckets.size - 1)

        start: cython.longlong = cython.cast(cython.longlong, self.count) * self.stride
        if start + self.stride > self.rows.size:
            self.rows.grow(start + self.stride)
        index: cython.int
        for index in range(self.stride):
            self.rows.at[start + index] = state[index] if index < self.width else 0
        self.count += 1
        self.buckets.at[place] = fingerprint << 32 | self.count
        if self.count > self.buckets.size // 8 * 5:
            self._spread()
        return self.count - 1

    def expect(self, state: cython.p_ulonglong) -> cython.void:
        """Start loading the state's bucket, so that adding it a little later does not wait."""
        prefetch(self.buckets.at, self._fingerprint(state) >> (32 - self.bucket_bits))

    def read(self, number: cython.int, state: cython.p_ulonglong) -> cython.void:
        start: cython.longlong = cython.cast(cython.longlong, number) * self.stride
        index: cython.int
        for index in range(self.width):
            state[index] = self.rows.at[start + index]

    def note(self, number: cython.int, index: cython.int) -> cython.ulonglong:
        return self.rows.at[cython.cast(cython.longlong, number) * self.stride + self.width + index]

    def set_note(
        self, number: cython.int, index: cython.int, word: cython.ulonglong
    ) -> cython.void:
        self.rows.at[cython.cast(cython.longlong, number) * self.stride + self.width + index] = word

    def _fingerprint(self, state: cython.p_ulonglong) -> cython.ulonglong:
        mixed: cython.ulonglong = 0
        index: cython.int
        for index in range(self.width):
            mixed = scramble(mixed ^ state[index])
        return scramble(mixed) >> 32

    def _holds(self, number: cython.int, state: cython.p_ulonglong) -> cython.bint:
        start: cython.longlong = cython.cast(cython.longlong, number) * self.stride
        index: cython.int
        for index in range(self.width):
            if self.rows.at[start + index] != state[index]:
                return False
        return True

    def _spread(self) -> cython.int:
        """Double the buckets. Their order is the order of the hashes, so this reads no state."""
        wider: Words = Words(self.meter, 2 * self.buckets.size)
        old: cython.longlong
        bucket: cython.ulonglong
        place: cython.longlong
        with cython.nogil:
            for old in range(self.buckets.size):
                if old & 0xFFFFF == 0xFFFFF:
                    self.meter.check()
                bucket = self.buckets.at[old]
                if bucket:
                    place = bucket >> (63 - self.bucket_bits)
                    while wider.at[place]:
                        place = (place + 1) & (wider.size - 1)
                    wider.at[place] = bucket
        self.buckets = wider
        self.bucket_bits += 1
        return 0
