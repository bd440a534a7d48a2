"""A 64-bit word as a row of numbers. Compiled code has these inline, from fields.pxd."""

Word = int


def field(word: Word, start: int, width: int) -> Word:
    """The number that `width` bits hold, from bit `start` up."""
    return (word >> start) & ((1 << width) - 1)


def halves(high: Word, low: Word) -> Word:
    return (high << 32) | low


def high_half(word: Word) -> Word:
    return word >> 32


def low_half(word: Word) -> Word:
    return field(word, 0, 32)


def wrap(index: Word, size: Word) -> Word:
    """`index % size` without a division, where the size is a power of two."""
    return index & (size - 1)


def scramble(word: Word) -> Word:
    """Spread every bit of a word over the high half of the result, for hashing."""
    return ((word ^ high_half(word)) * 0x9E3779B97F4A7C15) % 2**64
