"""Which cards of the pyramid are free, and how many moves it must take to remove them all.

Each of `Numbering.kinds` is played as a game of its own, in which the other kinds of card are
gone and the whole talon is at hand. A real win holds a win of each of these easier games, and no
move serves two of them. So the sum of their lengths is a lower bound, and if one is lost, as when
a card covers its only partners, then so is the real game.

A kind has at most eight cards. A set of cards sorted `ByKind` has a byte for each kind, with which
to look up its game's length.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, below, bit, count, drop_lowest, gather, lowest
from cython.cimports.games.solvers.fields import field

from games.solvers.pairs.numbering import Numbering

if not cython.compiled:
    ByKind = int

HOPELESS = 100  # removals: more than any pyramid needs


class Pyramid:
    def __init__(self, numbering: Numbering) -> None:
        if not cython.compiled:
            self.kind_bit = [0] * 64
            self.removals = [[0] * 256 for _ in range(8)]
        self.start = numbering.cards
        self.places = below(numbering.talon.start)
        self.kings = numbering.of_rank(numbering.total)
        self.beneath = numbering.tableau.beneath
        self.partners = numbering.partners()
        kinds = numbering.kinds()
        self.kind_count = len(kinds)
        for kind, cards in enumerate(kinds):
            self._tabulate(kind, cards)

    def free(self, left: Cards) -> Cards:
        return left & self.places & ~gather(self.beneath, left & self.places)

    def by_kind(self, cards: Cards) -> ByKind:
        return gather(self.kind_bit, cards)

    def fewest_removals(self, left: ByKind) -> cython.int:
        """Zero once the pyramid is clear, and `HOPELESS` or more if it never can be."""
        total: cython.int = 0
        for kind in range(self.kind_count):
            total += self.removals[kind][_byte_of(kind, left)]
        return total

    def exchange(self, one: cython.int, other: cython.int) -> cython.void:
        """Let two cards of the talon change places. No kind's game depends on where they lie."""
        self.kind_bit[one], self.kind_bit[other] = self.kind_bit[other], self.kind_bit[one]
        self.partners[one], self.partners[other] = self.partners[other], self.partners[one]
        self.kings = _exchanged(self.kings, one, other)
        card: cython.int
        for card in range(64):
            self.partners[card] = _exchanged(self.partners[card], one, other)

    def _tabulate(self, kind: cython.int, cards: list[int]) -> None:
        """Play the kind's game for every subset of its cards, the smaller subsets first."""
        for index, card in enumerate(cards):
            self.kind_bit[card] = bit(8 * kind + index)
        everyone: Cards = sum([bit(card) for card in cards])
        subset: Cards = 0
        while subset != everyone:
            subset = _next_subset(subset, everyone)
            if subset & self.places:
                index = _byte_of(kind, self.by_kind(subset))
                self.removals[kind][index] = self._clear_kind(kind, subset)

    def _clear_kind(self, kind: cython.int, left: Cards) -> cython.int:
        fewest: cython.int = HOPELESS
        sorted_cards: ByKind = self.by_kind(left)
        free: Cards = self.free(left)
        while free:
            card: cython.int = lowest(free)
            mates: Cards = self.partners[card] & (free | (left & ~self.places))
            free = drop_lowest(free)
            while mates:
                taken: ByKind = self.kind_bit[card] | self.kind_bit[lowest(mates)]
                mates = drop_lowest(mates)
                fewest = min(fewest, 1 + self.removals[kind][_byte_of(kind, sorted_cards ^ taken)])
        return fewest


def _byte_of(kind: cython.int, cards: ByKind) -> cython.int:
    return field(cards, 8 * kind, 8)


def _exchanged(cards: Cards, one: cython.int, other: cython.int) -> Cards:
    both: Cards = bit(one) ^ bit(other)
    return cards ^ both if count(cards & both) == 1 else cards


def _next_subset(subset: Cards, everyone: Cards) -> Cards:
    """Counts up by one, carrying across the bits that are not in `everyone`."""
    return ((subset | ~everyone) + 1) & everyone
