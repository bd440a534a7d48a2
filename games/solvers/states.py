"""The states that a search has seen, numbered in the order in which they were added.

A state is `width` words, stored whole: two states are never taken for one. Each is followed by
the search's own notes on it. An open-addressed table of buckets finds it again; a bucket holds
32 bits of the state's hash above its number plus one, and zero when it is free.
"""

import cython
from cython.cimports.games.solvers.bits import bit
from cython.cimports.games.solvers.fields import Word, halves, high_half, low_half, scramble, wrap
from cython.cimports.games.solvers.memory import prefetch
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

BUCKETS_BETWEEN_CHECKS = cython.declare(cython.longlong, 2**20)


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
        fingerprint: Word = self._fingerprint(state)
        place: cython.longlong = _first_bucket(fingerprint, self.bucket_bits)
        while self.buckets.at[place]:
            number: cython.int = low_half(self.buckets.at[place]) - 1
            if high_half(self.buckets.at[place]) == fingerprint and self._holds(number, state):
                return number
            place = wrap(place + 1, self.buckets.size)

        start: cython.longlong = self._row(self.count)
        if start + self.stride > self.rows.size:
            self.rows.grow(start + self.stride)
        index: cython.int
        for index in range(self.stride):
            self.rows.at[start + index] = state[index] if index < self.width else 0
        self.count += 1
        self.buckets.at[place] = halves(fingerprint, self.count)
        if self.count > self.buckets.size // 8 * 5:  # any fuller, and probes grow long
            self._spread()
        return self.count - 1

    def add_word(self, word: Word) -> cython.int:
        """Like `add`, where a state is one word."""
        state = cython.declare(cython.ulonglong[1], [word])
        return self.add(state)

    def expect(self, state: cython.p_ulonglong) -> cython.void:
        """Start loading the state's bucket, so that adding it a little later does not wait."""
        prefetch(self.buckets.at, _first_bucket(self._fingerprint(state), self.bucket_bits))

    def read(self, number: cython.int, state: cython.p_ulonglong) -> cython.void:
        index: cython.int
        for index in range(self.width):
            state[index] = self.rows.at[self._row(number) + index]

    def note(self, number: cython.int, index: cython.int) -> Word:
        return self.rows.at[self._row(number) + self.width + index]

    def set_note(self, number: cython.int, index: cython.int, word: Word) -> cython.void:
        self.rows.at[self._row(number) + self.width + index] = word

    def _row(self, number: cython.longlong) -> cython.longlong:
        return number * self.stride

    def _fingerprint(self, state: cython.p_ulonglong) -> Word:
        mixed: Word = 0
        for index in range(self.width):
            mixed = scramble(mixed ^ state[index])
        return high_half(scramble(mixed))

    def _holds(self, number: cython.int, state: cython.p_ulonglong) -> cython.bint:
        index: cython.int
        for index in range(self.width):
            if self.rows.at[self._row(number) + index] != state[index]:
                return False
        return True

    def _spread(self) -> cython.int:
        """Double the buckets. Their order is the order of the hashes, so this reads no state."""
        wider: Words = Words(self.meter, 2 * self.buckets.size)
        old: cython.longlong
        with cython.nogil:
            for old in range(self.buckets.size):
                if not wrap(old + 1, BUCKETS_BETWEEN_CHECKS):
                    self.meter.check()
                bucket: Word = self.buckets.at[old]
                if bucket:
                    place: Word = _first_bucket(high_half(bucket), self.bucket_bits + 1)
                    while wider.at[place]:
                        place = wrap(place + 1, wider.size)
                    wider.at[place] = bucket
        self.buckets = wider
        self.bucket_bits += 1


def _first_bucket(fingerprint: Word, bucket_bits: cython.int) -> Word:
    """Where a look-up starts: the top bits of the 32."""
    return fingerprint >> (32 - bucket_bits)
