"""Sets of cards as words: four bits a rank from the Ace up, the red suits and then the black.

Two cards of one rank and colour are *twins*. A card builds on either twin of the next rank in
the other colour, its *bases*. It lies *straight* on the base that is the same twin, first or
second, as itself, and *crossed* on the other.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, bit

ACES = 0xF
FIRST_TWINS = 0x55555555555555
RED = 0x33333333333333
ALL = 0xFFFFFFFFFFFFFF  # with a rank above the Kings, for a full foundation to wait for


def twin_of(card: cython.int) -> cython.int:
    """This and the next two take single cards, by the numbers of their bits."""
    return card ^ 1


def is_base(base: cython.int, card: cython.int) -> cython.bint:
    return (pairs(bases(bit(card))) & bit(base)) != 0


def lies_crossed(card: cython.int, base: cython.int) -> cython.bint:
    return (card ^ base) & 1


def ranks_up(cards: Cards, ranks: cython.int) -> Cards:
    return (cards << (4 * ranks)) & ALL


def ranks_down(cards: Cards, ranks: cython.int) -> Cards:
    return cards >> (4 * ranks)


def twins(cards: Cards) -> Cards:
    return ((cards & FIRST_TWINS) << 1) | ((cards >> 1) & FIRST_TWINS)


def pairs(cards: Cards) -> Cards:
    """The cards and their twins."""
    return cards | twins(cards)


def _both_twins(cards: Cards) -> Cards:
    return cards & twins(cards)


def bases(cards: Cards) -> Cards:
    """The cards that these would lie straight on: four bits up, and two over for the colour."""
    return ((cards & RED) << 6) | ((cards & ~RED) << 2)


def builders(cards: Cards) -> Cards:
    """The cards that would lie straight on these."""
    return (((cards & RED) >> 2) & ~RED) | ((cards & ~RED) >> 6)


def covered_by(built: Cards, crossed: Cards) -> Cards:
    """The bases that the built cards lie on."""
    return bases((built & ~crossed) | twins(built & crossed))


def with_room(holders: Cards, built: Cards) -> Cards:
    """The pairs of twins that have more cards among the holders than there are built on them."""
    loads: Cards = bases(built)
    return (pairs(holders) & ~pairs(loads)) | (_both_twins(holders) & ~_both_twins(loads))


def run_from(card: Cards, built: Cards, crossed: Cards) -> Cards:
    """A card and the run that is built on it."""
    run: Cards = 0
    while card:
        run |= card
        card = builders(card)
        card = built & ((card & ~crossed) | (twins(card) & crossed))
    return run


def higher_in_suit(cards: Cards) -> Cards:
    """Every card that has to wait for one of these to go home."""
    cards |= ranks_up(cards, 1)
    cards |= ranks_up(cards, 2)
    cards |= ranks_up(cards, 4)
    cards |= ranks_up(cards, 8)
    return ranks_up(cards, 1)


def lower_in_suit(cards: Cards) -> Cards:
    """Every card that has to go home before one of these."""
    cards |= ranks_down(cards, 1)
    cards |= ranks_down(cards, 2)
    cards |= ranks_down(cards, 4)
    cards |= ranks_down(cards, 8)
    return ranks_down(cards, 1)


def suit_tops(cards: Cards) -> Cards:
    """The highest of each suit, in a set that runs from the Aces up."""
    return cards & ~ranks_down(cards, 1)


def next_home(home: Cards) -> Cards:
    """The card that each foundation waits for."""
    return (ranks_up(home, 1) | ACES) & ~home


def safe_home(home: Cards) -> Cards:
    """The cards, at home or next to go, that no shortest win needs in a column.

    A card is of use there only to hold its two builders, and they only to hold theirs. If those
    four are at home or next to go, send each home when the line would have built it: that move
    had to be made anyway, and every other move is still legal. What the four could hold is home.
    """
    settled: Cards = ranks_up(home, 1) | ACES  # at home, or next to go
    both: Cards = _both_twins(settled)
    idle: Cards = both & (bases(both) | ACES)  # settled twins whose builders are settled too
    return settled & (bases(idle) | ACES)
