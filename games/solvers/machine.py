"""Bits and memory for the solvers when they run interpreted. Compiled, they use machine.pxd."""

from array import array

_WORD = 2**64 - 1


def count_bits(word: int) -> int:
    return word.bit_count()


def lowest_bit(word: int) -> int:
    """The index of the lowest set bit of a word that is not zero."""
    return (word & -word).bit_length() - 1


def bit(index: int) -> int:
    """A 64-bit word with one bit set. In C, `1 << index` has only 32 bits."""
    return 1 << index


def scramble(word: int) -> int:
    """Spread every bit of a word over the high half of the result, for hashing."""
    return (word ^ word >> 32) * 0x9E3779B97F4A7C15 & _WORD


def prefetch(words: "array[int]", index: int) -> None:
    """Ask the processor to start loading a word. The interpreter has no use for the hint."""


def allocate(count: int) -> "array[int]":
    """A block of zero words."""
    return array("Q", bytes(8 * count))


def extend(words: "array[int]", count: int) -> "array[int]":
    """The block grown to `count` words. The new ones may hold anything."""
    words.extend(allocate(count - len(words)))
    return words


def release(words: "array[int]") -> None:
    del words[:]
