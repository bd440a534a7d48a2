"""Which cards of the pyramid are free, and how many moves it must take to remove them all.

Each kind of card (see `Numbering.kinds`) is played as a game of its own, in which the other kinds are
gone and the whole talon is at hand. A real win holds a win of each of these easier games, and no
move serves two of them. So the sum of their lengths is a lower bound, and if one is lost, as when
a card covers its only partners, then so is the real game.

A kind has at most eight cards. A set of cards sorted `ByKind` has a byte for each kind, with which
to look up its game's length.
"""

import cython
from cython.cimports.games.solvers.machine import bit, lowest_bit

from games.solvers.pairs.numbering import Numbering

if not cython.compiled:
    Cards = int
    ByKind = int

HOPELESS = 100  # removals: more than any pyramid needs


class Pyramid:
    def __init__(self, numbering: Numbering) -> None:
        if not cython.compiled:
            self.kind_bit = [0] * 64
            self.removals = [[0] * 256 for _ in range(8)]
        self.start = numbering.cards
        self.places = bit(numbering.talon.start) - 1
        self.kings = numbering.of_rank(numbering.total)
        self.above = numbering.tableau.above
        self.partners = numbering.partners()
        kinds = numbering.kinds()
        self.kind_count = len(kinds)
        for kind, cards in enumerate(kinds):
            self._tabulate(kind, cards)

    def free(self, left: Cards) -> Cards:
        free: Cards = 0
        rest: Cards = left & self.places
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            free |= cython.cast(cython.ulonglong, not self.above[card] & left) << card
        return free

    def by_kind(self, cards: Cards) -> ByKind:
        sorted_cards: ByKind = 0
        while cards:
            sorted_cards |= self.kind_bit[lowest_bit(cards)]
            cards &= cards - 1
        return sorted_cards

    def fewest_removals(self, left: ByKind) -> cython.int:
        """Zero once the pyramid is clear, and `HOPELESS` or more if it never can be."""
        total: cython.int = 0
        kind: cython.int
        for kind in range(self.kind_count):
            total += self.removals[kind][left & 255]
            left >>= 8
        return total

    def _tabulate(self, kind: cython.int, cards: list[int]) -> None:
        """Play the kind's game for every subset of its cards, the smaller subsets first."""
        for index, card in enumerate(cards):
            self.kind_bit[card] = bit(8 * kind + index)
        everyone: Cards = sum([bit(card) for card in cards])
        subset: Cards = 0
        while subset != everyone:
            subset = ((subset | ~everyone) + 1) & everyone
            if subset & self.places:
                index = self.by_kind(subset) >> 8 * kind
                self.removals[kind][index] = self._clear_kind(kind, subset)

    def _clear_kind(self, kind: cython.int, left: Cards) -> cython.int:
        fewest: cython.int = HOPELESS
        sorted_cards: ByKind = self.by_kind(left)
        free: Cards = self.free(left)
        while free:
            card: cython.int = lowest_bit(free)
            mates: Cards = self.partners[card] & (free | left & ~self.places)
            free &= free - 1
            while mates:
                taken: ByKind = self.kind_bit[card] | self.kind_bit[lowest_bit(mates)]
                mates &= mates - 1
                fewest = min(fewest, 1 + self.removals[kind][(sorted_cards ^ taken) >> 8 * kind])
        return fewest
