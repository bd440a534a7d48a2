"""The states that wait to be expanded: a bucket queue, lowest priority first, then newest first.

Each priority has a chain of links. A link is one word, the index of the next link above a state's
number; index 0 ends a chain. Links that have been used are chained too, and used again.
"""

import cython
from cython.cimports.games.solvers.fields import Word, halves, high_half, low_half
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words


class Frontier:
    """Holds the best `capacity` states that it is given. Priorities are small and not negative."""

    def __init__(self, meter: Meter, capacity: cython.longlong) -> None:
        self.capacity = capacity
        self.count = self.used = self.spare = 0
        self.best = self.worst = 0  # no state has a priority outside these
        self.heads = Words(meter, 1024)
        self.links = Words(meter, 512)

    def admits(self, priority: cython.int) -> cython.bint:
        if self.count < self.capacity:
            return True
        while not self.heads.at[self.worst]:
            self.worst -= 1
        return priority < self.worst

    def push(self, number: cython.int, priority: cython.int) -> cython.int:
        """Add a state that the frontier admits. If it is full, its worst state makes room."""
        if self.count == self.capacity:
            self._take(self.worst)
        if priority >= self.heads.size:
            first_new: cython.longlong = self.heads.size
            self.heads.grow(priority + 1)
            for index in range(first_new, self.heads.size):
                self.heads.at[index] = 0
        link: cython.longlong = self.spare
        if link:
            self.spare = self.links.at[link]
        else:
            link = self.used = self.used + 1
            if link == self.links.size:
                self.links.grow(link + 1)
        self.links.at[link] = halves(self.heads.at[priority], number)
        self.heads.at[priority] = link
        self.best = min(self.best, priority) if self.count else priority
        self.worst = max(self.worst, priority) if self.count else priority
        self.count += 1

    def lowest(self) -> cython.int:
        """The priority of the next state, in a frontier that is not empty."""
        while not self.heads.at[self.best]:
            self.best += 1
        return self.best

    def pop(self) -> cython.int:
        return self._take(self.lowest())

    def _take(self, priority: cython.int) -> cython.int:
        link: cython.longlong = self.heads.at[priority]
        word: Word = self.links.at[link]
        self.heads.at[priority] = high_half(word)
        self.links.at[link] = self.spare
        self.spare = link
        self.count -= 1
        return low_half(word)
