"""Seeded dice, which roll the same on every machine, compiled or not."""

import cython
from cython.cimports.games.solvers.fields import Word, high_half, scramble


class Dice:
    def __init__(self) -> None:
        self.seed(0)

    def seed(self, number: Word) -> cython.void:
        self.rolls = scramble(number + 1) >> 8  # with room to count up

    def roll(self, sides: cython.int) -> cython.int:
        """A number below `sides`: a random fraction of 32 bits, times the sides."""
        self.rolls += 1
        return high_half(high_half(scramble(scramble(self.rolls))) * sides)

    def shuffle(self, words: cython.p_ulonglong, count: cython.int) -> cython.void:
        """Put the first `count` words in a random order."""
        place: cython.int
        for place in range(1, count):
            other: cython.int = self.roll(place + 1)
            words[place], words[other] = words[other], words[place]
