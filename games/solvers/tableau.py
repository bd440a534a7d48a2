"""Numbers the cards of a layout, so that the golf and pairs solvers can hold a tableau in a word.

Cards are numbered pile by pile, from the bottom of each. A set of them is a mask of those bits.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from games.families.layouts import Layout
from games.solvers.bits import bit
from games.table import Position

WORD_BITS = 64


class Tableau(NamedTuple):
    piles: tuple[str, ...]  # for each card, its pile
    bottoms: tuple[tuple[str, int], ...]  # each pile, with the number of its bottom card
    beneath: list[int]  # for each bit of a word, the cards that have to wait for that one

    def ranks(self, position: Position) -> dict[int, int]:
        """The rank of each card that is left, by its number."""
        return {
            number: card.rank
            for name, bottom in self.bottoms
            for number, card in enumerate(position.piles[name].cards, bottom)
        }


@cache
def number_cards(layout: Layout) -> Tableau:
    piles = tuple(name for name in layout.covers for _ in range(layout.height))
    bottoms = {name: piles.index(name) for name in layout.covers}
    above = [0] * len(piles)  # the cards that have to leave before each one can
    for card in reversed(range(len(piles))):
        is_top = (card + 1) % layout.height == 0
        covers = [bottoms[name] for name in layout.covers[piles[card]]] if is_top else [card + 1]
        for cover in covers:
            above[card] |= bit(cover) | above[cover]
    beneath = [
        card_set(card for card in range(len(piles)) if above[card] & bit(cover))
        for cover in range(WORD_BITS)
    ]
    return Tableau(piles, tuple(bottoms.items()), beneath)


def card_set(cards: Iterable[int]) -> int:
    return sum(map(bit, cards))
