"""The columns as they stood at the start, and the fewest detours that can clear them.

A *detour* is a move from a column to anywhere but home. Some cannot be avoided: a card may lie
above a lower one of its suit, or two columns may each bury a card that the other waits for. They
are counted exactly in an easier game, where any run may be lifted off its column for one move
and held in the air until its cards can go home. Every real win is a win there too, with no more
detours, so the count is a lower bound.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, below, bit, drop_lowest, lowest, only_lowest
from cython.cimports.games.solvers.building.cardsets import higher_in_suit, lower_in_suit, run_from
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words


class Knots:
    """Each column is given from the bottom up, in pieces that can move as one.

    A `joined` card is in the same piece as the card that it lies on.
    """

    def __init__(self, meter: Meter, columns: list[list[int]], joined: Cards = 0) -> None:
        self.meter = meter
        self.solved = States(meter, 1, notes=1)  # sets of cards left, with their detours plus one
        # Sets of cards, by a card's number.
        self.under = Words(meter, 64)  # the card that it lies on
        self.beneath = Words(meter, 64)  # all the cards under it
        self.above = Words(meter, 64)  # all the cards over it
        self.piece = Words(meter, 64)  # the cards that are lifted with it
        self.waiting = Words(meter, 64)  # the cards that cannot go home before those beneath it
        self.self_blocked = 0  # the cards that lie above a lower one of their suit
        for column in columns:
            self._add(column, joined)

    def _add(self, column: list[int], joined: Cards) -> None:
        under: Cards = 0
        beneath: Cards = 0
        piece: Cards = 0
        card: cython.int
        for card in column:
            piece = (piece if joined & bit(card) else 0) | bit(card)
            self.under.at[card], self.beneath.at[card] = under, beneath
            self.piece.at[card], self.waiting.at[card] = piece, higher_in_suit(beneath)
            self.self_blocked |= self.waiting.at[card] & bit(card)
            under = bit(card)
            beneath |= under
        # Only the top card of a piece has seen all of it.
        for card in reversed(column):
            piece = piece if piece & bit(card) else self.piece.at[card]
            self.piece.at[card] = piece
            self.above.at[card] = beneath & ~self.beneath.at[card] & ~bit(card)

    def detours(self, unmoved: Cards, tops: Cards, built: Cards, crossed: Cards) -> cython.int:
        """The bound for the cards that have not moved, and the runs now built on their `tops`."""
        lifts: cython.int = 0
        while tops:
            top: cython.int = lowest(tops)
            tops = drop_lowest(tops)
            if self._run_is_blocked(top, built, crossed):
                unmoved &= ~bit(top)
                lifts += 1
        return lifts + self._fewest(unmoved)

    def buried(self, cards: Cards) -> Cards:
        """Every card that lay under one of these."""
        buried: Cards = 0
        while cards:
            buried |= self.beneath.at[lowest(cards)]
            cards = drop_lowest(cards) & ~buried
        return buried

    def _run_is_blocked(self, top: cython.int, built: Cards, crossed: Cards) -> cython.bint:
        if self.self_blocked & bit(top):
            return True
        # A run holds only lower ranks, so most runs need no look.
        suspects: Cards = self.waiting.at[top] & built & below(top)
        return suspects != 0 and (suspects & run_from(bit(top), built, crossed)) != 0

    def _fewest(self, left: Cards) -> cython.int:
        if not left:
            return 0
        number: cython.int = self.solved.add_word(left)
        if not self.solved.note(number, 0):
            self.meter.spend()
            self.solved.set_note(number, 0, 1 + self._untie(left))
        return self.solved.note(number, 0) - 1

    def _untie(self, left: Cards) -> cython.int:
        tops: Cards = left & ~self.buried(left)
        free: Cards = tops & ~higher_in_suit(left)
        if free:  # going home costs no detour, and blocks nothing
            return self._fewest(left & ~free)
        ring: Cards = self._ring(tops, left)
        fewest: cython.int = 64  # more lifts than there are cards
        while ring:
            fewest = min(fewest, 1 + self._fewest(left & ~self.piece.at[lowest(ring)]))
            ring = drop_lowest(ring)
        return fewest

    def _ring(self, tops: Cards, left: Cards) -> Cards:
        """Tops that each wait for the next to leave, and the last for the first.

        One of them has to be lifted, and nothing is lost by doing so at once.
        """
        if tops & self.self_blocked:
            return only_lowest(tops & self.self_blocked)
        top: Cards = only_lowest(tops)
        passed: Cards = 0
        ring: Cards = 0
        while not (top & ring):
            ring |= top & passed
            passed |= top
            awaited: cython.int = lowest(lower_in_suit(top) & left)
            top = tops & (self.above.at[awaited] | bit(awaited))
        return ring
