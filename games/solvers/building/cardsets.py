"""Sets of cards as words: four bits a rank from the Ace up, the red suits and then the black.

Two cards of one rank and colour are *twins*. A card builds on either twin of the next rank in
the other colour, its *bases*. It lies *straight* on the base that is the same twin, first or
second, as itself, and *crossed* on the other.
"""

import cython

if not cython.compiled:
    Cards = int

ACES = cython.declare(cython.ulonglong, 0xF)
FIRST_TWINS = cython.declare(cython.ulonglong, 0x55555555555555)
RED = cython.declare(cython.ulonglong, 0x33333333333333)
ALL = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFF)


def twins(cards: Cards) -> Cards:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def pairs(cards: Cards) -> Cards:
    """The cards and their twins."""
    return cards | twins(cards)


def bases(cards: Cards) -> Cards:
    """The cards that these would lie straight on."""
    return (cards & RED) << 6 | (cards & ~RED) << 2


def builders(cards: Cards) -> Cards:
    """The cards that would lie straight on these."""
    return (cards & RED) >> 2 & ~RED | (cards & ~RED) >> 6


def covered_by(built: Cards, crossed: Cards) -> Cards:
    """The bases that the built cards lie on."""
    return bases(built & ~crossed | twins(built & crossed))


def with_room(holders: Cards, built: Cards) -> Cards:
    """The pairs of twins that have more cards among the holders than there are built on them."""
    loads: Cards = bases(built)
    return pairs(holders) & ~pairs(loads) | holders & twins(holders) & ~(loads & twins(loads))


def run_from(card: Cards, built: Cards, crossed: Cards) -> Cards:
    """A card and the run that is built on it."""
    run: Cards = 0
    while card:
        run |= card
        card = builders(card)
        card = built & (card & ~crossed | twins(card) & crossed)
    return run


def higher_in_suit(cards: Cards) -> Cards:
    """Every card that has to wait for one of these to go home."""
    cards |= (cards & ALL) << 4
    cards |= (cards & ALL >> 8) << 8
    cards |= (cards & ALL >> 16) << 16
    cards |= (cards & ALL >> 32) << 32
    return (cards & ALL >> 4) << 4


def lower_in_suit(cards: Cards) -> Cards:
    """Every card that has to go home before one of these."""
    cards |= cards >> 4
    cards |= cards >> 8
    cards |= cards >> 16
    cards |= cards >> 32
    return cards >> 4


def next_home(home: Cards) -> Cards:
    """The card that each foundation waits for."""
    return (home << 4 | ACES) & ~home


def safe_home(home: Cards) -> Cards:
    """The cards, at home or next to go, that no shortest win needs in a column.

    A card is of use there only to hold its two builders, and they only to hold theirs. If those
    four are at home or next to go, send each home when the line would have built it: that move
    had to be made anyway, and every other move is still legal.
    """
    settled: Cards = home << 4 | ACES
    both: Cards = settled & twins(settled)
    idle: Cards = both & (bases(both) | ACES)
    return settled & (bases(idle) | ACES)
