"""A golf sight as numbers.

A tableau is a set of cards (see `games.solvers.tableau`). A *tally* is a word with four bits for
each rank, which count cards. The rank 0 is no card's and nothing fits it, so with 0 on the waste
the next move is a draw.
"""

import cython
from cython.cimports.games.solvers.bits import Cards, bit, gather
from cython.cimports.games.solvers.fields import Word, field

from games.families.golf import Golf
from games.moves import DRAW, Move, shift
from games.sight import Sight
from games.solvers.golf.lookups import RANKS, Lookups
from games.table import WASTE

End = tuple[int, int]  # where a venture stops: the cards left, and the rank on the waste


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

    def ventures(self, first: Move | None = None) -> dict[End, tuple[Move, ...]]:
        """Each way to play on until a card shows or the game is won. Plays come before draws."""
        found: dict[End, tuple[Move, ...]] = {}
        reached: set[End] = set()
        waiting: list[tuple[End, tuple[Move, ...]]] = [((self.cards, self.top), ())]
        while waiting:
            end, line = waiting.pop()
            if end in reached or (line and first not in (None, line[0])):
                continue
            reached.add(end)
            left, top = end
            if not (left and top) or (self.free(left) & self.face_down):
                found[end] = line
                continue
            if self.draws:
                waiting.append(((left, 0), (*line, DRAW)))
            playable = self.free(left) & self.fitting[top]
            for card, pile in reversed(list(enumerate(self.lookups.tableau.piles))):
                if playable & bit(card):
                    after = left ^ bit(card), self.ranks[card]
                    waiting.append((after, (*line, shift(pile, WASTE))))
        return found
