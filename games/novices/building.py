"""What the Klondike and FreeCell novices share. The foundations come straight after the columns."""

import cython
from cython.cimports.games.novices.novice import NOWHERE, RED, Novice
from cython.cimports.games.solvers.codes import rank_of
from cython.cimports.games.solvers.fields import field


class Builder(Novice):
    def distance(self) -> cython.int:
        """The cards that are not home, and two more for each that is face down."""
        left: cython.int = 4 * self.ranks
        for pile in range(self.columns + 4):
            left += 2 * self.hidden[pile] if pile < self.columns else -self.height[pile]
        return left

    def home_of(self, card: cython.int) -> cython.int:
        return self.columns + field(card, 4, 2)  # its suit

    def is_next(self, card: cython.int) -> cython.bint:
        return self.height[self.home_of(card)] + 1 == rank_of(card)

    def builds_on(self, card: cython.int, base: cython.int) -> cython.bint:
        return rank_of(card) + 1 == rank_of(base) and (card & RED) != (base & RED)

    def offer_home(self, pile: cython.int) -> cython.void:
        """A card that would run far ahead of another suit may still be of use where it is."""
        card: cython.int = self.top(pile)
        if not self.is_next(card):
            return
        lowest: cython.int = self.ranks
        suit: cython.int
        for suit in range(4):
            lowest = min(lowest, self.height[self.columns + suit])
        self.offer(pile, self.home_of(card), 1, appeal=2000 if rank_of(card) <= lowest + 2 else 40)

    def offer_builds(self, pile: cython.int, length: cython.int, appeal: cython.int) -> cython.void:
        head: cython.int = self.cards[pile][self.height[pile] - length]
        for target in range(self.columns):
            if self.builds_on(head, self.top(target)):
                self.offer(pile, target, length, appeal)

    def empty_pile(self, first: cython.int, end: cython.int) -> cython.int:
        for pile in range(first, end):
            if not self.height[pile]:
                return pile
        return NOWHERE
