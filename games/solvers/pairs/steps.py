"""The steps of the real game. A step turns the talon as far as it must, and removes a pair.

Four rules leave moves out. None loses a shortest win:

- A free King in the pyramid goes at once. It has to go some time, and it helps no other card.
- A King on the stock is removed, never drawn. That is one move either way, and on the waste it
  could only be in the way.
- A pair without a card from the stock goes before any drawing. Two pyramid cards are just as free
  then. A card that was drawn could have gone from the stock a move sooner, to the same effect.
- No step turns past a card twice. To remove it the first time, and then turn on, is as short.

The redeals and the cursor together are a state's *clock*. Of two states with the same cards, the
earlier can turn into the later, so the search for any win drops the later. It may have taken fewer
moves, though, so the search for the shortest keeps both.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, below, bit, count, drop_lowest, lowest
from cython.cimports.games.solvers.fields import Word, field
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.pairs.pyramid import HOPELESS, ByKind, Pyramid
from cython.cimports.games.solvers.search import POINTS_A_MOVE, Search
from cython.cimports.games.solvers.states import States

from games.solvers.outcome import UNLIMITED
from games.solvers.pairs.numbering import Numbering

END_OF_TIME = cython.declare(cython.ulonglong, 2**12)  # later than any clock


def _state(redeals: Word, cursor: Word, left: Cards) -> Word:
    return (redeals << 58) | (cursor << 52) | left


def _only_highest(cards: Cards) -> Cards:
    while drop_lowest(cards):
        cards = drop_lowest(cards)
    return cards


class PairsSearch(Search):
    def __init__(self, meter: Meter, numbering: Numbering, pyramid: Pyramid) -> None:
        Search.__init__(self, meter, [_state(0, numbering.cursor, numbering.cards)])
        self.pyramid = pyramid
        self.talon_end = numbering.talon.stop  # the cursor of an empty stock
        self.last_pass = numbering.redeals_left
        self.earliest = None

    def any_win(self, pace: int, nodes: int = UNLIMITED) -> None:
        """Find a win, or prove that there is none. This skips wins that may be shorter."""
        self.earliest = States(self.meter, 1, notes=1)
        self.greedy(pace, nodes)
        self.earliest = None

    def bound(self) -> cython.int:
        return self.child_removals

    def guess(self) -> cython.int:
        """Between the fewest removals and a move for every card."""
        cards: cython.int = count(self.child.at[0] & self.pyramid.places)
        return POINTS_A_MOVE * (self.child_removals + cards) // 2

    def expand(self) -> cython.int:
        state: Word = self.state.at[0]
        self.left = field(state, 0, 52)
        self.cursor, self.redeals = field(state, 52, 6), field(state, 58, 6)
        self.by_kind = self.pyramid.by_kind(self.left)
        self.turns = 0
        free: Cards = self.pyramid.free(self.left)
        if free & self.pyramid.kings:
            return self._offer_pairs(lowest(free & self.pyramid.kings), free)

        stock: Cards = self.left & ~below(self.cursor)
        waste: Cards = self.left & ~stock & ~self.pyramid.places
        waste_top: Cards = _only_highest(waste)
        self._offer_pairs_among(free | waste_top)
        self._turn_through(stock, free, waste_top)
        if self.redeals < self.last_pass:
            self.redeals += 1
            self.turns += 1
            self._turn_through(waste, free, 0)  # not the stock's cards: they have been passed once
        return 0

    def _offer_pairs_among(self, cards: Cards) -> cython.int:
        while cards:
            self._offer_pairs(lowest(cards), cards)
            cards = drop_lowest(cards)

    def _turn_through(self, stock: Cards, free: Cards, waste_top: Cards) -> cython.int:
        """Offer each card's pairs as it comes to the top of the stock."""
        while stock:
            self.cursor = lowest(stock)
            stock = drop_lowest(stock)
            if bit(self.cursor) & self.pyramid.kings:
                self.left ^= bit(self.cursor)
            else:
                self._offer_pairs(self.cursor, free | waste_top)
                waste_top = bit(self.cursor)
            self.turns += 1

    def _offer_pairs(self, card: cython.int, among: Cards) -> cython.int:
        mates: Cards = self.pyramid.partners[card] & among
        while mates:
            mate: cython.int = lowest(mates)
            mates = drop_lowest(mates)
            taken: ByKind = self.pyramid.kind_bit[card] | self.pyramid.kind_bit[mate]
            self.child_removals = self.pyramid.fewest_removals(self.by_kind ^ taken)
            if self.child_removals < HOPELESS and self._write_child(bit(card) | bit(mate)):
                self.offer(64 * card + mate, self.turns + 1)

    def _write_child(self, taken: Cards) -> cython.int:
        """False if any win will do, and the same cards have been left as early before."""
        left: Cards = self.left & ~taken
        stock: Cards = left & ~below(self.cursor)
        self.child.at[0] = _state(self.redeals, lowest(stock | bit(self.talon_end)), left)
        if self.earliest is not None:
            to_spare: Word = END_OF_TIME - field(self.child.at[0], 52, 12)
            number: cython.int = self.earliest.add_word(left)
            if to_spare <= self.earliest.note(number, 0):
                return False
            self.earliest.set_note(number, 0, to_spare)
        return True
