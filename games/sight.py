"""What a player knows of a position: each card that has been face up, and no order of the rest.

A card that was once face up stays so, except in a stock that has been redealt. So what is known
follows from the position alone, with no need of the moves that led to it.
"""

from collections.abc import Hashable, Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from games.cards import Card
from games.engine import play
from games.game import Game
from games.moves import Move
from games.table import STOCK, Pile, Position


class Sight(NamedTuple):
    """In `table`, the unseen cards lie sorted. Their true order is not kept, so cannot be read."""

    table: Position
    unseen: Mapping[str, int]  # for each pile that has any, how many from the bottom up

    @property
    def key(self) -> Hashable:
        return self.table.redeals, *self.table.piles.values()

    @property
    def unseen_cards(self) -> list[Card]:
        piles = self.table.piles
        return [card for name, count in self.unseen.items() for card in piles[name].cards[:count]]

    @property
    def is_whole(self) -> bool:
        """The unseen cards can lie in only one way."""
        return len(set(self.unseen_cards)) <= 1

    def supposing(self, order: Iterable[Card]) -> Position:
        """The position if the unseen cards lay in this order."""
        cards, piles = iter(order), dict(self.table.piles)
        for name, count in self.unseen.items():
            pile = piles[name]
            piles[name] = Pile((*islice(cards, count), *pile.cards[count:]), pile.hidden)
        return Position(piles, self.table.redeals)

    def after(self, game: Game, move: Move) -> "Sight | None":
        """Where a legal move leads, or None if it shows an unseen card."""
        table = play(game, self.table, move)
        if _count_unseen(table) != self.unseen:
            return None
        return Sight(Position(table.piles, table.redeals), self.unseen)


def sight_of(position: Position) -> Sight:
    everything = Sight(position, _count_unseen(position))
    return Sight(everything.supposing(sorted(everything.unseen_cards)), everything.unseen)


def _count_unseen(position: Position) -> dict[str, int]:
    return {
        name: pile.hidden
        for name, pile in position.piles.items()
        if pile.hidden and not (name == STOCK and position.redeals)
    }
