"""Joins runs of one suit first, then builds in any suit, and draws when nothing else helps."""

import cython
from cython.cimports.games.novices.novice import DRAWS, NOWHERE, Novice
from cython.cimports.games.solvers.codes import length_of, rank_of, target_of


class Beginner(Novice):
    """Every finished run goes to the first foundation, which comes straight after the columns."""

    def consider(self) -> cython.void:
        space: cython.int = NOWHERE
        for pile in range(self.columns):
            space = space if self.height[pile] else pile
        for pile in range(self.columns):
            if self.height[pile]:
                self._offer_run(pile, space)
        if self.appeal or not self.height[self.stock]:
            return
        if space == NOWHERE:
            self.offer(DRAWS, 0, 0, appeal=1)
            return
        for pile in range(self.columns):
            if self.height[pile] > 1:
                self.offer(pile, space, 1, appeal=1)

    def make(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        if source != DRAWS:
            self._lay(source, target, length)
            return
        for target in range(self.columns):
            self._lay(self.stock, target, 1)

    def distance(self) -> cython.int:
        """The cards in the stock and the runs on the table, with face-down cards counted twice."""
        left: cython.int = self.height[self.stock]
        place: cython.int
        for pile in range(self.columns):
            left += 2 * self.hidden[pile] + (self.height[pile] > 0)
            for place in range(self.hidden[pile] + 1, self.height[pile]):
                left += self.cards[pile][place - 1] != self.cards[pile][place] + 1
        return left

    def _offer_run(self, pile: cython.int, space: cython.int) -> cython.void:
        if self._has_just_filled(pile):
            return
        length: cython.int = self.run_length(pile)
        place: cython.int = self.height[pile] - length
        head: cython.int = self.cards[pile][place]
        # A run that already lies on the next rank moves only to join its own suit.
        settled: cython.bint = (
            place > self.hidden[pile] and rank_of(self.cards[pile][place - 1]) == rank_of(head) + 1
        )
        for target in range(self.columns):
            base: cython.int = self.top(target)
            if base == head + 1:
                self.offer(pile, target, length, appeal=400 * rank_of(head))
            elif rank_of(base) == rank_of(head) + 1 and not settled:
                self.offer(pile, target, length, appeal=10 * rank_of(head))
        if space != NOWHERE and place and not settled:
            self.offer(pile, space, length, appeal=3 if place == self.hidden[pile] else 1)

    def _has_just_filled(self, pile: cython.int) -> cython.bint:
        """A card that was put in an empty column so that a row can be dealt stays there."""
        index: cython.int = self.played - 1
        while self.height[pile] == 1 and index >= 0 and length_of(self.line[index]) == 1:
            target: cython.int = target_of(self.line[index])
            if target == pile or self.height[target] != 1:
                return target == pile
            index -= 1
        return False

    def _lay(self, source: cython.int, target: cython.int, length: cython.int) -> cython.void:
        self.carry(source, target, length)
        if self.run_length(target) == self.ranks:
            self.carry(target, self.columns, self.ranks)
