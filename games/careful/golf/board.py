"""A golf sight as numbers.

A tableau is a set of cards (see `games.solvers.tableau`). A *tally* is a word with four bits for
each rank, which count cards. The rank 0 is no card's and nothing fits it, so with 0 on the waste
the next move is a draw.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, bit, drop_lowest, gather, lowest
from cython.cimports.games.solvers.fields import Word, field

from games.families.golf import Golf
from games.moves import DRAW, Move, shift
from games.sight import Sight
from games.solvers.golf.lookups import RANKS, Lookups
from games.table import WASTE


def one_of(rank: cython.int) -> Word:
    return bit(4 * rank)


def number_of(tally: Word, rank: cython.int) -> cython.int:
    return field(tally, 4 * rank, 4)


class Board:
    def __init__(self, game: Golf, sight: Sight) -> None:
        self.lookups = lookups = Lookups(game, sight.table)
        self.cards = lookups.cards
        self.beneath = lookups.tableau.beneath
        self.lower, self.higher = lookups.lower, lookups.higher
        self.top, self.draws = lookups.turned[0], len(lookups.turned) - 1
        self.unseen = self.face_down = 0
        for unseen in sight.unseen_cards:
            self.unseen += one_of(unseen.rank)
        ranks, fitting = [0] * 64, [0] * RANKS
        for card, rank in lookups.tableau.ranks(sight.table).items():
            if lookups.tableau.piles[card] in sight.unseen:
                self.face_down |= bit(card)
            else:
                ranks[card] = rank
                fitting[lookups.lower[rank]] |= bit(card)
                fitting[lookups.higher[rank]] |= bit(card)
        self.ranks, self.fitting = ranks, [0, *fitting[1:]]

    def free(self, left: Cards) -> Cards:
        return left & ~gather(self.beneath, left)

    def ventures(self) -> dict[tuple[int, int], tuple[Move, ...]]:
        """Each way to play on until a card shows or the game is won, by the cards and rank left."""
        found: dict[tuple[int, int], tuple[Move, ...]] = {}
        self._play_on(self.cards, self.top, (), set(), found)
        return found

    def _play_on(
        self,
        left: Cards,
        top: cython.int,
        line: tuple[Move, ...],
        reached: set[tuple[int, int]],
        found: dict[tuple[int, int], tuple[Move, ...]],
    ) -> None:
        if (left, top) in reached:
            return
        reached.add((left, top))
        if not left or (self.free(left) & self.face_down):
            found[left, top] = line
            return
        playable: Cards = self.free(left) & self.fitting[top]
        while playable:
            card: cython.int = lowest(playable)
            playable = drop_lowest(playable)
            move = shift(self.lookups.tableau.piles[card], WASTE)
            self._play_on(left ^ bit(card), self.ranks[card], (*line, move), reached, found)
        if self.draws:
            found.setdefault((left, 0), (*line, DRAW))
