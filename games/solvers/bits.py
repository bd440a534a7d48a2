"""A 64-bit word as a set. Compiled code has these inline, from bits.pxd."""

from collections.abc import Sequence

Cards = int  # a bit for each card


def count(cards: Cards) -> int:
    return cards.bit_count()


def lowest(cards: Cards) -> int:
    """The number of the lowest card, in a set that is not empty."""
    return only_lowest(cards).bit_length() - 1


def bit(card: int) -> Cards:
    """In C, `1 << card` has only 32 bits."""
    return 1 << card


def below(card: int) -> Cards:
    return bit(card) - 1


def only_lowest(cards: Cards) -> Cards:
    return cards & ~(cards - 1)


def drop_lowest(cards: Cards) -> Cards:
    return cards & (cards - 1)


def gather(sets: Sequence[Cards], cards: Cards) -> Cards:
    """The union of the sets that a table has for these cards."""
    return (sets[lowest(cards)] | gather(sets, drop_lowest(cards))) if cards else 0
