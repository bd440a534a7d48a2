"""Lays the unseen cards in random orders, for a search whose states are `verdict`'s.

The search is built on a sight's table, where each unseen card is only a *stand-in*. A sample gives
each stand-in a card to stand for, and rewrites all that the search knows of the deal to match.
"""

from collections.abc import Sequence

import cython
from cython.cimports.games.solvers.bits import Cards, bit, count, drop_lowest, gather, lowest
from cython.cimports.games.solvers.dice import Dice
from cython.cimports.games.solvers.klondike.verdict import VerdictSearch
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

from games.cards import Card
from games.families.klondike import Klondike
from games.solvers.building.numbering import card_numbers, card_set
from games.table import Position


class SampledSearch(VerdictSearch):
    def __init__(
        self, meter: Meter, game: Klondike, table: Position, unseen: Sequence[Card]
    ) -> None:
        VerdictSearch.__init__(self, meter, game, table)
        self.dice = Dice()
        self.unseen = card_set([[card_numbers(game.deck)[card.code] for card in unseen]])
        self.shuffled = Words(meter, 64)
        self.stands_for = Words(meter, 64)  # by card: a set of one, which is itself if it is seen
        self.stands_for.load([bit(card) for card in range(64)])
        self.depth = Words(meter, 64)  # by card: how many lay under it
        # The table as it was given.
        self.given_talon: Cards = self.talon_cards
        self.given_bottoms: Cards = self.bottoms
        self.given_columns = self.start[1] & self.deck & ~self.given_talon
        self.given_under, self.given_order = Words(meter, 64), Words(meter, 64)
        for index in range(64):
            self.given_under.at[index] = self.knots.under.at[index]
            self.given_order.at[index] = self.talon_order.at[index]

    def suppose(self, sample: cython.int) -> cython.void:
        """A sample follows from its number and the unseen cards, so rival moves meet the same."""
        index: cython.int
        self.sample = sample
        self._shuffle()
        self.talon_cards: Cards = self.in_sample(self.given_talon)
        self.bottoms: Cards = self.in_sample(self.given_bottoms)
        for index in range(self.talon_size):
            self.talon_order.at[index] = lowest(self.stands_for.at[self.given_order.at[index]])
        cards: Cards = self.given_columns
        while cards:
            given: cython.int = lowest(cards)
            cards = drop_lowest(cards)
            card: cython.int = lowest(self.stands_for.at[given])
            self.knots.under.at[card] = self.in_sample(self.given_under.at[given])
            self.depth.at[card] = count(self.knots.beneath.at[given])

    def in_sample(self, word: Cards) -> Cards:
        """A set of cards or a word of a state, with its stand-ins replaced."""
        return (word & ~self.unseen) | gather(self.stands_for.at, word & self.unseen)

    def _shuffle(self) -> cython.void:
        """Samples in a row turn one shuffle round, so each card comes to each place as often."""
        index: cython.int
        size: cython.int = count(self.unseen)
        turned: cython.int = self.sample % size if size else 0
        cards: Cards = self.unseen
        for index in range(size):
            self.shuffled.at[index], cards = bit(lowest(cards)), drop_lowest(cards)
        self.dice.seed(self.unseen + self.sample - turned)
        self.dice.shuffle(self.shuffled.at, size)
        cards = self.unseen
        for index in range(size):
            self.stands_for.at[lowest(cards)] = self.shuffled.at[(index + turned) % size]
            cards = drop_lowest(cards)
