"""Numbers the cards of a layout, so that the golf and pairs solvers can hold a tableau in a word.

Cards are numbered pile by pile, from the bottom of each. A set of them is a mask of those bits.
"""

from functools import cache
from typing import NamedTuple

from games.cards import Card
from games.families.layouts import Layout
from games.table import Position


class Tableau(NamedTuple):
    piles: tuple[str, ...]  # for each card, its pile
    above: tuple[int, ...]  # for each card, all the cards that have to leave before it can
    beneath: tuple[int, ...]  # for each card, the cards that it lies directly on
    bottoms: tuple[tuple[str, int], ...]  # each pile, with the number of its bottom card

    def cards_left(self, position: Position) -> dict[int, Card]:
        return {
            number: card
            for name, bottom in self.bottoms
            for number, card in enumerate(position.piles[name].cards, bottom)
        }


@cache
def number_cards(layout: Layout) -> Tableau:
    piles = tuple(name for name in layout.covers for _ in range(layout.height))
    above, beneath = [0] * len(piles), [0] * len(piles)
    for card in reversed(range(len(piles))):
        if (card + 1) % layout.height:
            covers = [card + 1]
        else:
            covers = [piles.index(name) for name in layout.covers[piles[card]]]
        for cover in covers:
            above[card] |= 1 << cover | above[cover]
            beneath[cover] |= 1 << card
    bottoms = tuple((name, piles.index(name)) for name in layout.covers)
    return Tableau(piles, tuple(above), tuple(beneath), bottoms)
