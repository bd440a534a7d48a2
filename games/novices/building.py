"""What the Klondike and FreeCell novices share. The foundations come straight after the columns."""

import cython
from cython.cimports.games.novices.novice import NOWHERE, RANK, RED, SUIT, Novice


class Builder(Novice):
    def distance(self) -> cython.int:
        left: cython.int = 4 * self.ranks
        pile: cython.int
        for pile in range(self.columns + 4):
            left += 2 * self.hidden[pile] if pile < self.columns else -self.height[pile]
        return left

    def home_of(self, card: cython.int) -> cython.int:
        return self.columns + ((card & SUIT) >> 4)

    def is_next(self, card: cython.int) -> cython.bint:
        return self.height[self.home_of(card)] + 1 == card & RANK

    def builds_on(self, card: cython.int, base: cython.int) -> cython.bint:
        return (card & RANK) + 1 == base & RANK and (card ^ base) & RED != 0

    def run_length(self, pile: cython.int) -> cython.int:
        place: cython.int = self.height[pile] - 1
        while place > self.hidden[pile] and self.builds_on(
            self.cards[pile][place], self.cards[pile][place - 1]
        ):
            place -= 1
        return self.height[pile] - place

    def offer_home(self, pile: cython.int) -> cython.void:
        """A card that would run far ahead of another suit may still be of use where it is."""
        card: cython.int = self.top(pile)
        if not self.is_next(card):
            return
        lowest: cython.int = self.ranks
        suit: cython.int
        for suit in range(4):
            lowest = min(lowest, self.height[self.columns + suit])
        self.offer(pile, self.home_of(card), 1, 2000 if card & RANK <= lowest + 2 else 40)

    def offer_builds(self, pile: cython.int, length: cython.int, appeal: cython.int) -> cython.void:
        head: cython.int = self.cards[pile][self.height[pile] - length]
        target: cython.int
        for target in range(self.columns):
            if self.builds_on(head, self.top(target)):
                self.offer(pile, target, length, appeal)

    def empty_pile(self, first: cython.int, end: cython.int) -> cython.int:
        pile: cython.int
        for pile in range(first, end):
            if not self.height[pile]:
                return pile
        return NOWHERE
