"""The sets of cards that a sweep has reached, numbered level by level.

A row is three words: the set, and then a byte for each rank, the fewest draws that leave the set
with that rank on the waste. Forgetting the ways that draw more loses no win: one may always draw.

Unlike `States`, this only looks into the newest level, whose size has a known limit. So it never
rehashes and hardly branches, which matters: every step of a sweep comes through here.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, bit
from cython.cimports.games.solvers.fields import Word, field, scramble, wrap
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

NOT_REACHED = cython.declare(cython.ulonglong, 0x3F3F3F3F3F3F3F3F)  # no stock has 63 cards


def _row(number: cython.longlong) -> cython.longlong:
    return 3 * number


class Levels:
    """The newest level is the rows from `first` up to `count`.

    A bucket holds the number of a row, and is free if that row is older. No level has row 0.
    """

    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.first = self.count = 1
        self.rows = Words(meter, 4096)
        self.bucket_bits = 9
        self.buckets = Words(meter, bit(self.bucket_bits))

    def begin_level(self, most: cython.longlong) -> cython.int:
        """Make room for a level of at most `most` sets."""
        self.first = self.count
        if _row(self.count + most) > self.rows.size:
            self.rows.grow(_row(self.count + most))
        while cython.cast(cython.longlong, bit(self.bucket_bits)) <= 2 * most:
            self.bucket_bits += 1
        if self.buckets.size < cython.cast(cython.longlong, bit(self.bucket_bits)):
            with cython.gil:
                self.buckets = Words(self.meter, bit(self.bucket_bits))

    def reach(self, left: Cards, rank: cython.uint, drawn: cython.int) -> cython.void:
        """Record in the newest level that `drawn` draws can leave this set and this rank."""
        rows: cython.p_ulonglong = self.rows.at
        word: cython.longlong = _row(self._number(left)) + 1 + rank // 8
        start: cython.int = 8 * (rank % 8)
        known: cython.int = field(rows[word], start, 8)
        saved: Word = max(known - drawn, 0)
        rows[word] -= saved << start

    def cards_left(self, number: cython.longlong) -> Cards:
        return self.rows.at[_row(number)]

    def read_draws(self, number: cython.longlong, draws: cython.p_int) -> cython.int:
        """Fill in the fewest draws for each of 16 ranks, and return the least of them."""
        low: Word = self.rows.at[_row(number) + 1]
        high: Word = self.rows.at[_row(number) + 2]
        fewest: cython.int = 255
        rank: cython.Py_ssize_t
        for rank in range(8):
            draws[rank], draws[rank + 8] = field(low, 0, 8), field(high, 0, 8)
            fewest = min(fewest, min(draws[rank], draws[rank + 8]))
            low, high = low >> 8, high >> 8
        return fewest

    def _number(self, left: Cards) -> cython.longlong:
        """Find or add a set. Which it will be is unpredictable, so arithmetic replaces `if`."""
        rows: cython.p_ulonglong = self.rows.at
        place: cython.longlong = scramble(left) >> (64 - self.bucket_bits)  # its top bits
        number: cython.longlong = self.buckets.at[place]
        while (rows[_row(number)] ^ left) * (number >= self.first):  # another set of this level
            place = wrap(place + 1, self.buckets.size)
            number = self.buckets.at[place]
        rows[_row(self.count)] = left
        rows[_row(self.count) + 1] = rows[_row(self.count) + 2] = NOT_REACHED
        is_new: cython.int = number < self.first
        number += is_new * (self.count - number)
        self.count += is_new
        self.buckets.at[place] = number
        return number
