"""Blocks of words. Compiled code has these inline, from memory.pxd."""

from array import array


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
