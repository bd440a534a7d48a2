"""The part of a Klondike state that both searches share: two sets of cards (see `cardsets`).

    word 0    the cards that are face up in the columns
    word 1    the cards that are still as they were dealt, and above them the size of the waste

A dealt card is in the *talon* (the stock and the waste, which keep their order), face down, or
*locked*: face up on a face-down card, or at the bottom of a column without being a King. Every
other face-up card is a King at the bottom, or is *built* on one of its bases. The rest are home.

Drawing commutes with every move that is not from the waste, so it is never a step by itself:
a step from the talon draws and redeals until its card is on top.
"""

from collections.abc import Sequence

import cython
from cython.cimports.games.solvers.building.cardsets import Cards
from cython.cimports.games.solvers.building.knots import Knots
from cython.cimports.games.solvers.machine import bit, count_bits
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.search import Search
from cython.cimports.games.solvers.words import Words

from games.families.klondike import Klondike
from games.solvers.building.steps import card_set, numbered_piles
from games.table import STOCK, WASTE, Position

WASTE_SHIFT = 56


@cython.cclass
class Table(Search):
    def __init__(
        self, meter: Meter, game: Klondike, position: Position, more_words: Sequence[int] = ()
    ) -> None:
        piles = numbered_piles(game, position)
        columns = [(piles[name], position.piles[name].hidden) for name in game.tableau]
        talon = piles[WASTE] + piles[STOCK][::-1]
        self.column_count, self.turn, self.talon_size = game.columns, game.turn, len(talon)
        self.deck = bit(len(game.ordered_deck)) - 1
        self.kings = self.deck & ~(self.deck >> 4)
        self.talon_cards = card_set(talon)
        self.bottom_kings = self.kings & card_set([cards[0] for cards, _ in columns if cards])
        self.knots = Knots(meter, [[[card] for card in cards[: n + 1]] for cards, n in columns])
        self.talon_order = Words(meter, 64)
        self.waste_after = Words(meter, 64)
        self.draws_to = Words(meter, 64)
        for index, card in enumerate(talon):
            self.talon_order.at[index] = card

        up = card_set([card for cards, hidden in columns for card in cards[hidden:]])
        dealt = card_set([card for cards, hidden in columns for card in cards[: hidden + 1]])
        dealt = dealt & ~(up & self.bottom_kings) | self.talon_cards
        Search.__init__(self, meter, (up, dealt | len(piles[WASTE]) << WASTE_SHIFT, *more_words))

    def read(self) -> cython.void:
        """Sort the cards of `state` into their sets."""
        self.up = self.state.at[0]
        self.dealt = self.state.at[1] & self.deck
        self.waste = self.state.at[1] >> WASTE_SHIFT
        self.home = self.deck & ~self.up & ~self.dealt
        self.talon = self.dealt & self.talon_cards
        self.locked = self.dealt & self.up
        self.built = self.up & ~self.dealt & ~self.kings

    def has_empty_column(self) -> cython.bint:
        return count_bits(self.up & ~self.built) < self.column_count

    def reach(self) -> Cards:
        """The talon's cards that can come to the top of the waste.

        For each, `draws_to` gets the moves that takes, and `waste_after` the cards under it.
        """
        size: cython.int = count_bits(self.talon)
        draws_to_end: cython.int = (size - self.waste + self.turn - 1) // self.turn
        this_pass: cython.int = self.waste or self.turn  # the next place on top in this pass
        next_pass: cython.int = self.turn
        draws: cython.int = 0 if self.waste else 1
        later_draws: cython.int = draws_to_end + 2
        reached: Cards = 0
        place: cython.int = 0
        index: cython.int
        for index in range(self.talon_size):
            card: cython.int = self.talon_order.at[index]
            if not self.talon & bit(card):
                continue
            place += 1
            if place == next_pass:
                reached |= self._note_turned(card, place - 1, later_draws)
                next_pass += self.turn
                later_draws += 1
            if place in (this_pass, size):
                reached |= self._note_turned(card, place - 1, draws)
                this_pass += self.turn
                draws += 1
        return reached

    def _note_turned(self, card: cython.int, below: cython.int, draws: cython.int) -> Cards:
        self.waste_after.at[card], self.draws_to.at[card] = below, draws
        return bit(card)

    def move(self, card: cython.int, going_home: cython.bint) -> cython.void:
        """Write the two words of `child`: the card, from wherever it is, is home or in a column."""
        up: Cards = self.up & ~bit(card) if going_home else self.up | bit(card)
        dealt: Cards = self.dealt & ~bit(card)
        waste: cython.ulonglong = self.waste
        if self.talon & bit(card):
            waste = self.waste_after.at[card]
        elif self.locked & bit(card):
            up |= self.knots.under.at[card]
            dealt &= ~(self.knots.under.at[card] & self.bottom_kings)
        self.child.at[0], self.child.at[1] = up, dealt | waste << WASTE_SHIFT
