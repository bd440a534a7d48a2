"""Cards as the numbers of their bits in a set of cards (see `cardsets`)."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise

from games.cards import ACE, Card, Deck
from games.families.building import Building
from games.table import Position


@cache
def card_numbers(deck: Deck) -> Mapping[Card, int]:
    suits = sorted(deck.suits, key=lambda suit: suit not in deck.red_suits)
    return {card: 4 * (card.rank - ACE) + suits.index(card.suit) for card in deck.cards.values()}


def numbered_piles(game: Building, position: Position) -> dict[str, list[int]]:
    number = card_numbers(game.deck).__getitem__
    return {name: list(map(number, pile.cards)) for name, pile in position.piles.items()}


def card_set(piles: Iterable[Iterable[int]]) -> int:
    return sum([1 << card for pile in piles for card in pile])


def crossed_set(runs: Iterable[Iterable[int]]) -> int:
    return sum([1 << card for run in runs for base, card in pairwise(run) if (base ^ card) & 1])


def is_base(base: int, card: int) -> bool:
    """Whether the base is one rank above the card, in the other colour."""
    return base >> 1 == (card + 4 ^ 2) >> 1


def split_into_runs(column: Iterable[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for card in column:
        if runs and is_base(runs[-1][-1], card):
            runs[-1].append(card)
        else:
            runs.append([card])
    return runs
