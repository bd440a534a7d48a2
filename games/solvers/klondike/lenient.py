"""An easier Klondike that is quick to solve. What is lost here is lost in the real game.

It differs in two ways: any card of the talon can be played at any time, and a card that has gone
home can still be built on. So going home never does harm and is done at once, and no card ever
has to come back. That leaves few states, each `search`'s two sets of cards without the waste.

It can follow any real win, skipping the moves of cards that it has sent home early: it always has
at least the real game's bases and empty columns, and no more cards built on them.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, count, drop_lowest, lowest, only_lowest
from cython.cimports.games.solvers.building.cardsets import (
    bases,
    builders,
    next_home,
    pairs,
    suit_tops,
    twins,
    with_room,
)
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words


class LenientGame:
    def __init__(
        self, meter: Meter, deck: Cards, talon_cards: Cards, under: Words, column_count: cython.int
    ) -> None:
        self.meter, self.under, self.column_count = meter, under, column_count
        self.deck, self.kings, self.talon_cards = deck, suit_tops(deck), talon_cards
        self.solved = States(meter, 2, notes=1)  # noted 1 for lost and 2 for won

    def is_winnable(self, up: Cards, dealt: Cards) -> cython.int:
        while dealt & ~self.talon_cards:
            free: Cards = (up & self._with_room(up, dealt)) | (dealt & self.talon_cards)
            rising: Cards = free & next_home(self.deck & ~up & ~dealt)
            if not rising:
                return self._has_winning_build(up, dealt)
            card: Cards = only_lowest(rising)
            up = (up & ~card) | self._turned_up(card & dealt)
            dealt &= ~card
        return True

    def _has_winning_build(self, up: Cards, dealt: Cards) -> cython.int:
        """Try the locked cards, and the talon's twins of cards that are too laden to go home.

        The rest of the talon stays at hand, so it loses nothing by waiting to be needed as a base.
        """
        state = cython.declare(cython.ulonglong[2], [up, dealt])
        number: cython.int = self.solved.add(state)
        if not self.solved.note(number, 0):
            self.meter.spend()
            fitting: Cards = builders(self._with_room(up, dealt))
            if count(up & (dealt | self.kings)) < self.column_count:
                fitting |= self.kings
            laden: Cards = up & next_home(self.deck & ~up & ~dealt)
            cards: Cards = dealt & (up | (self.talon_cards & twins(laden)))
            self.solved.set_note(number, 0, 1 + self._wins_by_building(cards, fitting, up, dealt))
        return self.solved.note(number, 0) - 1

    def _wins_by_building(
        self, cards: Cards, fitting: Cards, up: Cards, dealt: Cards
    ) -> cython.int:
        """Build one of the cards. If it does not fit, build a base for it from the talon first."""
        while cards:
            card: Cards = only_lowest(cards)
            cards = drop_lowest(cards)
            next_up: Cards = up | card | self._turned_up(card)
            if card & fitting:
                if self.is_winnable(next_up, dealt & ~card):
                    return True
            else:
                spare_bases: Cards = pairs(bases(card)) & dealt & self.talon_cards
                if self._wins_by_building(spare_bases, fitting, next_up, dealt & ~card):
                    return True
        return False

    def _with_room(self, up: Cards, dealt: Cards) -> Cards:
        return with_room(self.deck & (up | ~dealt), up & ~dealt & ~self.kings)

    def _turned_up(self, leaving: Cards) -> Cards:
        return self.under.at[lowest(leaving)] if leaving else 0
