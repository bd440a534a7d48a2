"""The rule for a tableau with face-down cards: start the chain that scores most."""

import cython
from cython.cimports.games.careful.golf.board import number_of, one_of
from cython.cimports.games.careful.golf.rollouts import Rollouts
from cython.cimports.games.solvers.bits import Cards, bit, count, drop_lowest, lowest

from games.families.golf import Golf
from games.solvers.tableau import number_cards


class Hunches(Rollouts):
    def __init__(self, game: Golf) -> None:
        bottoms = dict(number_cards(game.layout).bottoms)
        covers, covered = [0] * 64, [0] * 64
        for name, names in game.layout.covers.items():
            for other in names:
                covers[bottoms[name]] |= bit(bottoms[other])
                covered[bottoms[other]] |= bit(bottoms[name])
        self.covers, self.covered = covers, covered
        self.w = [100, 60, 5, 10, 5, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]

    def wins(self, left: Cards, top: cython.int) -> cython.bint:
        rank: cython.int
        for rank in range(16):
            self.fitting[rank] = self.board.fitting[rank]
        free: Cards = self.board.free(left)
        draws: cython.int = self.board.draws
        self.unseen, self.dealt = self.board.unseen, 0
        rest: Cards = free
        while rest:
            self.ranks[lowest(rest)] = self.board.ranks[lowest(rest)]
            rest = drop_lowest(rest)
        self._show(free & self.board.face_down)
        while left:
            playable: Cards = free & self.fitting[top]
            if playable:
                self.chosen = lowest(playable)
                if drop_lowest(playable):
                    self._best_chain(left, free, top, 0)
                card: cython.int = self.chosen
                left ^= bit(card)
                freed: Cards = self._freed(left, card)
                free = (free ^ bit(card)) | freed
                top = self.ranks[card]
                self._show(freed)
            elif draws:
                draws -= 1
                top = self.order[draws]
                self.unseen -= one_of(top)
            else:
                return False
        return True

    def _show(self, cards: Cards) -> cython.void:
        while cards:
            card: cython.int = lowest(cards)
            cards = drop_lowest(cards)
            rank: cython.int = self.order[self.board.draws + self.dealt]
            self.dealt += 1
            self.ranks[card] = rank
            self.unseen -= one_of(rank)
            self.fitting[self.board.lower[rank]] |= bit(card)
            self.fitting[self.board.higher[rank]] |= bit(card)

    def _freed(self, left: Cards, card: cython.int) -> Cards:
        freed: Cards = 0
        under: Cards = self.covered[card]
        while under:
            freed |= bit(lowest(under)) * (not (self.covers[lowest(under)] & left))
            under = drop_lowest(under)
        return freed

    def _best_chain(
        self, left: Cards, free: Cards, top: cython.int, shown: cython.int
    ) -> cython.int:
        playable: Cards = free & self.fitting[top]
        rank: cython.int
        if not playable:
            score: cython.int = 0
            for rank in range(1, 14):
                if free & self.fitting[rank]:
                    score += self.w[4] * number_of(self.unseen, rank) + self.w[6]
            return score + self.w[7] * shown * (
                number_of(self.unseen, self.board.lower[top])
                + number_of(self.unseen, self.board.higher[top])
            )
        best: cython.int = -1000000
        chosen: cython.int = 0
        while playable:
            card: cython.int = lowest(playable)
            playable = drop_lowest(playable)
            rest: Cards = left ^ bit(card)
            freed: cython.int = count(self._freed(rest, card))
            rank = self.ranks[card]
            near: cython.int = number_of(self.unseen, self.board.lower[rank]) + number_of(
                self.unseen, self.board.higher[rank]
            )
            score = (
                self.w[0]
                + self.w[1] * freed
                + self.w[2] * count(self.board.beneath[card])
                + self.w[3] * count(self.covered[card])
                - self.w[5] * near
                + self.w[8] * shown
                + self.w[9] * number_of(self.unseen, rank)
                + self.w[10] * (shown + freed) * near
                + self.w[11] * freed * count(self.board.beneath[card])
                + self.w[12] * (self.covered[card] == 0)
                + self._best_chain(rest, free ^ bit(card), rank, shown + freed)
            )
            if score > best:
                best, chosen = score, card
        self.chosen = chosen
        return best
