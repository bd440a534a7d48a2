"""The columns as they stood at the start, and the fewest detours that can clear them.

A *detour* is a move from a column to anywhere but home. Some cannot be avoided: a card may lie
above a lower one of its suit, or two columns may each bury a card that the other waits for. They
are counted exactly in an easier game, where any run may be lifted off its column for one move
and held in the air until its cards can go home. Every real win is a win there too, with no more
detours, so the count is a lower bound.
"""

from collections.abc import Iterable, Sequence

import cython
from cython.cimports.games.solvers.building.cardsets import Cards, higher_in_suit, run_from
from cython.cimports.games.solvers.machine import bit, lowest_bit
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words


@cython.cclass
class Knots:
    """Each column is given from the bottom up, in the pieces that can move as one."""

    def __init__(self, meter: Meter, columns: Iterable[Sequence[Sequence[int]]]) -> None:
        self.meter = meter
        self.solved = States(meter, 1, 1)
        self.key = Words(meter, 1)
        # Sets of cards, by a card's number.
        self.under = Words(meter, 64)  # the card that it lies on
        self.beneath = Words(meter, 64)  # all the cards under it
        self.above = Words(meter, 64)  # all the cards over it
        self.piece = Words(meter, 64)  # the cards that are lifted with it
        self.waiting = Words(meter, 64)  # the cards that cannot go home before those beneath it
        for column in columns:
            self._add(column)

    def _add(self, column: Sequence[Sequence[int]]) -> None:
        under: Cards = 0
        beneath: Cards = 0
        card: cython.int
        for piece in column:
            cards: Cards = 0
            for card in piece:
                cards |= bit(card)
            for card in piece:
                self.under.at[card], self.beneath.at[card] = under, beneath
                self.piece.at[card], self.waiting.at[card] = cards, higher_in_suit(beneath)
                under = bit(card)
                beneath |= under
        for piece in column:
            for card in piece:
                self.above.at[card] = beneath & ~self.beneath.at[card] & ~bit(card)

    def detours(self, unmoved: Cards, tops: Cards, built: Cards, crossed: Cards) -> cython.int:
        """The bound for the cards that have not moved, with runs now built on their `tops`."""
        count: cython.int = 0
        while tops:
            top: cython.int = lowest_bit(tops)
            tops &= tops - 1
            if run_from(bit(top), built, crossed) & self.waiting.at[top]:
                unmoved &= ~self.piece.at[top]
                count += 1
        return count + self._fewest(unmoved)

    def tops(self, cards: Cards) -> Cards:
        """Those of the cards that had none of the others above them."""
        tops: Cards = cards
        while cards:
            beneath: Cards = self.beneath.at[lowest_bit(cards)]
            tops &= ~beneath
            cards &= (cards - 1) & ~beneath
        return tops

    def _fewest(self, left: Cards) -> cython.int:
        if not left:
            return 0
        self.key.at[0] = left
        number: cython.int = self.solved.add(self.key.at)
        if not self.solved.note(number, 0):
            self.meter.spend()
            self.solved.set_note(number, 0, 1 + self._untie(left))
        return self.solved.note(number, 0) - 1

    def _untie(self, left: Cards) -> cython.int:
        tops: Cards = self.tops(left)
        free: Cards = tops & ~higher_in_suit(left)
        if free:
            return self._fewest(left & ~free)
        top: cython.int
        choices: Cards = tops
        while tops:
            top = lowest_bit(tops)
            tops &= tops - 1
            if self.waiting.at[top] & bit(top):  # it must be lifted some time, so why not now
                return 1 + self._fewest(left & ~self.piece.at[top])
        fewest: cython.int = 64
        while choices:
            top = lowest_bit(choices)
            choices &= choices - 1
            fewest = min(fewest, 1 + self._fewest(left & ~self.piece.at[top]))
        return fewest
