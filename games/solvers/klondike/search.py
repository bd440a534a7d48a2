"""The part of a Klondike state that both searches share: two sets of cards (see `cardsets`).

    word 0    the cards that are face up in the columns
    word 1    the cards that are still as they were dealt, and above them the size of the waste

A dealt card is in the *talon* (the stock and the waste, which keep their order), face down, or
*locked*: the first face-up card of its column. Every other face-up card is *built* on one of its
bases, or is a King that has moved to an empty column. The rest are home.

Drawing commutes with every move that is not from the waste, so it is never a step by itself:
a step from the talon draws and redeals until its card is on top.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, below, bit, count
from cython.cimports.games.solvers.building.cardsets import builders, pairs, suit_tops
from cython.cimports.games.solvers.building.knots import Knots
from cython.cimports.games.solvers.klondike.lenient import LenientGame
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.search import Search
from cython.cimports.games.solvers.words import Words

from games.families.klondike import Klondike
from games.solvers.building.numbering import built_and_crossed, card_set, numbered_piles
from games.table import STOCK, WASTE, Position

WASTE_SHIFT = 56  # above every card


class KlondikeSearch(Search):
    """With `crossings`, a state has a third word: the built cards that lie crossed."""

    def __init__(
        self, meter: Meter, game: Klondike, position: Position, crossings: bool = False
    ) -> None:
        piles = numbered_piles(game, position)
        talon = piles[WASTE] + piles[STOCK][::-1]
        runs = [piles[name][position.piles[name].hidden :] for name in game.tableau]
        columns = [piles[name][: position.piles[name].hidden + 1] for name in game.tableau]
        start = [card_set(runs), card_set([talon, *columns]) | (len(piles[WASTE]) << WASTE_SHIFT)]
        Search.__init__(self, meter, [*start, built_and_crossed(runs)[1]] if crossings else start)

        self.column_count, self.turn, self.talon_size = game.columns, game.turn, len(talon)
        self.deck = below(len(game.ordered_deck))
        self.kings = suit_tops(self.deck)
        self.bottoms = card_set([column[:1] for column in columns])
        self.talon_cards = card_set([talon])
        self.talon_order = Words(meter, 64)
        self.talon_order.load(talon)
        self.knots = Knots(meter, columns)
        self.lenient = LenientGame(
            meter, self.deck, self.talon_cards, self.knots.under, game.columns
        )
        # What `reach` finds out.
        self.turned = Words(meter, 64)  # the cards left in the talon, in the order of a pass
        self.draws_to = Words(meter, 64)  # by card: the draws and redeals that bring it on top
        self.waste_after = Words(meter, 64)  # by card: how many then lie under it

    def read(self) -> cython.void:
        """Sort the cards of `state` into their sets."""
        self.up = self.state.at[0]
        self.dealt = self.state.at[1] & self.deck
        self.waste = self.state.at[1] >> WASTE_SHIFT
        self.home = self.deck & ~self.up & ~self.dealt
        self.talon = self.dealt & self.talon_cards
        self.built = self.up & ~self.dealt & ~self.kings
        # A King at the bottom could only swap one empty column for another.
        self.locked = self.dealt & self.up & ~(self.bottoms & self.kings)

    def fitting(self, bare: Cards) -> Cards:
        """The cards that some column would take, if these are the ones with nothing on them."""
        has_empty_column: cython.bint = count(self.up & ~self.built) < self.column_count
        return pairs(builders(bare)) | (self.kings if has_empty_column else 0)

    def reach(self) -> Cards:
        """The talon's cards that can come to the top of the waste, in this pass or the next."""
        size: cython.int = self._line_up_talon()
        to_next_pass: cython.int = self.draws_through(size - self.waste) + 1
        later: Cards = self._turn_through(0, size, to_next_pass) if self.waste else 0
        return later | self._turn_through(self.waste, size, 0)

    def draws_through(self, stock: cython.int) -> cython.int:
        return (stock + self.turn - 1) // self.turn

    def _line_up_talon(self) -> cython.int:
        size: cython.int = 0
        for index in range(self.talon_size):
            self.turned.at[size] = self.talon_order.at[index]
            size += (self.talon & bit(self.talon_order.at[index])) != 0
        return size

    def _turn_through(self, waste: cython.int, size: cython.int, draws: cython.int) -> Cards:
        """The cards that are on top from a waste of this size to the end of its pass."""
        reached: Cards = 0
        while True:
            if waste:
                card: cython.int = self.turned.at[waste - 1]
                self.draws_to.at[card], self.waste_after.at[card] = draws, waste - 1
                reached |= bit(card)
            if waste == size:
                return reached
            waste = min(waste + self.turn, size)
            draws += 1

    def move(self, card: cython.int, going_home: cython.bint) -> cython.void:
        """Write two words of `child`: the card, from wherever it is, is home or in a column."""
        moved: Cards = bit(card)
        self.child_up = self.up & ~moved if going_home else self.up | moved
        if self.locked & moved:
            self.child_up |= self.knots.under.at[card]
        self.child_dealt = self.dealt & ~moved
        self.child_waste = self.waste_after.at[card] if self.talon & moved else self.waste
        self.child.at[0] = self.child_up
        self.child.at[1] = self.child_dealt | (self.child_waste << WASTE_SHIFT)
