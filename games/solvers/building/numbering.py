"""Cards as the numbers of their bits in a set of cards (see `cardsets`).

This is compiled because an easy deal takes less time to solve than to number in plain Python.
"""

from collections.abc import Iterable
from functools import cache

import cython
from cython.cimports.games.solvers.machine import bit

from games.cards import ACE, Deck
from games.families.building import Building
from games.table import Position


@cache
def card_numbers(deck: Deck) -> dict[str, int]:
    """By each card's code."""
    suits = sorted(deck.suits, key=lambda suit: suit not in deck.red_suits)
    return {
        code: 4 * (card.rank - ACE) + suits.index(card.suit) for code, card in deck.cards.items()
    }


def numbered_piles(game: Building, position: Position) -> dict[str, list[int]]:
    numbers: dict[str, int] = card_numbers(game.deck)
    return {
        name: [numbers[card.code] for card in pile.cards] for name, pile in position.piles.items()
    }


def card_set(piles: Iterable[list[int]]) -> int:
    cards: cython.ulonglong = 0
    for pile in piles:
        for card in pile:
            cards |= bit(card)
    return cards


def crossed_set(runs: Iterable[list[int]]) -> int:
    cards: cython.ulonglong = 0
    index: cython.int
    for run in runs:
        for index in range(1, len(run)):
            if (run[index - 1] ^ run[index]) & 1:
                cards |= bit(run[index])
    return cards


@cython.ccall
def is_base(base: cython.int, card: cython.int) -> cython.bint:
    """Whether the base is one rank above the card, in the other colour."""
    return base >> 1 == (card + 4 ^ 2) >> 1


def built_set(columns: Iterable[list[int]]) -> int:
    """The cards that lie on one of their bases."""
    cards: cython.ulonglong = 0
    index: cython.int
    for column in columns:
        for index in range(1, len(column)):
            if is_base(column[index - 1], column[index]):
                cards |= bit(column[index])
    return cards
