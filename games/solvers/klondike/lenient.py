"""An easier Klondike that is quick to solve. What is lost here is lost in the real game.

It differs in two ways: any card of the talon can be played at any time, and a card that has gone
home can still be built on. So going home never does harm and is done at once, and no card ever
has to come back. That leaves few states, each `search`'s two sets of cards without the waste.

It can follow any real win, skipping the moves of cards that it has sent home early: it always has
at least the real game's bases and empty columns, and no more cards built on them.
"""

import cython
from cython.cimports.games.solvers.building.cardsets import (
    Cards,
    bases,
    builders,
    next_home,
    pairs,
    twins,
    with_room,
)
from cython.cimports.games.solvers.machine import bit, count_bits, lowest_bit
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words


class LenientGame:
    def __init__(
        self, meter: Meter, deck: Cards, talon_cards: Cards, under: Words, column_count: cython.int
    ) -> None:
        self.meter, self.under, self.column_count = meter, under, column_count
        self.deck, self.kings, self.talon_cards = deck, deck & ~(deck >> 4), talon_cards
        self.solved = States(meter, 2, 1)  # noted 1 for lost and 2 for won
        self.key = Words(meter, 2)

    def is_winnable(self, up: Cards, dealt: Cards) -> cython.int:
        while dealt & ~self.talon_cards:
            free: Cards = up & self._with_room(up, dealt) | dealt & self.talon_cards
            rising: Cards = free & next_home(self.deck & ~up & ~dealt)
            if not rising:
                return self._has_winning_build(up, dealt)
            card: Cards = bit(lowest_bit(rising))
            up = up & ~card | self._turned_up(card & dealt)
            dealt &= ~card
        return True

    def _has_winning_build(self, up: Cards, dealt: Cards) -> cython.int:
        """Try the locked cards, and the talon's twins of cards that are too laden to go home."""
        self.key.at[0], self.key.at[1] = up, dealt
        number: cython.int = self.solved.add(self.key.at)
        if not self.solved.note(number, 0):
            self.meter.spend()
            fitting: Cards = builders(self._with_room(up, dealt))
            if count_bits(up & (dealt | self.kings)) < self.column_count:
                fitting |= self.kings
            laden: Cards = up & next_home(self.deck & ~up & ~dealt)
            cards: Cards = dealt & (up | self.talon_cards & twins(laden))
            self.solved.set_note(number, 0, 1 + self._wins_by_building(cards, fitting, up, dealt))
        return self.solved.note(number, 0) - 1

    def _wins_by_building(
        self, cards: Cards, fitting: Cards, up: Cards, dealt: Cards
    ) -> cython.int:
        """Build one of the cards. If it does not fit, build a base for it from the talon first."""
        while cards:
            card: Cards = bit(lowest_bit(cards))
            cards &= cards - 1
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
        return self.under.at[lowest_bit(leaving)] if leaving else 0
