"""The rule for a tableau with face-down cards: always play, and start the chain that scores most.

A chain is scored on the cards that show. The scores are those that won most games in trials.
"""

import cython
from cython.cimports.games.careful.golf.board import Board
from cython.cimports.games.careful.golf.rollouts import Rollouts
from cython.cimports.games.solvers.bits import Cards, bit, count, drop_lowest, lowest

# What each card of a chain scores:
TURNING = cython.declare(cython.int, 5)  # for each card that it turns up
TURNED = cython.declare(cython.int, 4)  # for each that the chain has turned up, which may extend it
BURYING = cython.declare(cython.int, 1)  # for each that lies anywhere beneath it


class Hunches(Rollouts):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        bottoms = dict(board.lookups.tableau.bottoms)
        self.covers, self.covered = [0] * 64, [0] * 64
        for name, others in board.lookups.game.layout.covers.items():
            for other in others:
                self.covers[bottoms[name]] |= bit(bottoms[other])
                self.covered[bottoms[other]] |= bit(bottoms[name])
        self.ranks, self.fitting = list(board.ranks), list(board.fitting)

    def wins(self, left: Cards, top: cython.int) -> cython.bint:
        rank: cython.int
        for rank in range(16):
            self.fitting[rank] = self.board.fitting[rank]
        free: Cards = self.board.free(left)
        draws: cython.int = self.board.draws
        self.next_down = draws
        self._turn_up(free & self.board.face_down)
        while left:
            playable: Cards = free & self.fitting[top]
            if playable:
                self.chosen = lowest(playable)
                if drop_lowest(playable):
                    self._best_chain(left, free, top, 0)
                left ^= bit(self.chosen)
                freed: Cards = self._freed(left, self.chosen)
                free = (free | freed) & left
                top = self.ranks[self.chosen]
                self._turn_up(freed)
            elif draws:
                draws -= 1
                top = self.order[draws]
            else:
                return False
        return True

    def _turn_up(self, cards: Cards) -> cython.void:
        """Only now do they get ranks, so the rule cannot peek."""
        while cards:
            card: cython.int = lowest(cards)
            cards = drop_lowest(cards)
            rank: cython.int = self.order[self.next_down]
            self.next_down += 1
            self.ranks[card] = rank
            self.fitting[self.board.lower[rank]] |= bit(card)
            self.fitting[self.board.higher[rank]] |= bit(card)

    def _freed(self, left: Cards, played: cython.int) -> Cards:
        freed: Cards = 0
        under: Cards = self.covered[played]
        while under:
            freed |= bit(lowest(under)) * (not (self.covers[lowest(under)] & left))
            under = drop_lowest(under)
        return freed

    def _best_chain(
        self, left: Cards, free: Cards, top: cython.int, turned: cython.int
    ) -> cython.int:
        """Its score. Its first card is left in `chosen`."""
        best: cython.int = 0
        playable: Cards = free & left & self.fitting[top]
        chosen: cython.int = lowest(playable | bit(63))
        while playable:
            card: cython.int = lowest(playable)
            playable = drop_lowest(playable)
            rest: Cards = left ^ bit(card)
            turning: cython.int = count(self._freed(rest, card))
            score: cython.int = (
                TURNING * turning
                + TURNED * turned
                + BURYING * count(self.board.beneath[card])
                + self._best_chain(rest, free, self.ranks[card], turned + turning)
            )
            if score > best:
                best, chosen = score, card
        self.chosen = chosen
        return best
