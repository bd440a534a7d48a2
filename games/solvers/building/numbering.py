"""Cards as the numbers of their bits in a set of cards (see `cardsets`).

This is compiled because an easy deal takes less time to solve than to number in plain Python.
"""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import cython
from cython.cimports.games.solvers.bits import Cards, bit
from cython.cimports.games.solvers.building.cardsets import is_base, lies_crossed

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
    cards: Cards = 0
    for pile in piles:
        for card in pile:
            cards |= bit(card)
    return cards


def built_and_crossed(columns: Iterable[list[int]]) -> tuple[int, int]:
    """The cards that lie on one of their bases, and those of them that lie crossed."""
    built: Cards = 0
    crossed: Cards = 0
    card: cython.int
    for column in columns:
        for base, card in pairwise(column):
            if is_base(base, card):
                built |= bit(card)
                crossed |= bit(card) if lies_crossed(card, base) else 0
    return built, crossed
