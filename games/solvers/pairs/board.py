"""A pairs position in one word, and the steps that lead on from it."""

import cython
from cython.cimports.games.solvers.machine import bit, count_bits, lowest_bit

from games.families.pairs import Pairs
from games.families.talon import talon
from games.solvers.tableau import number_cards
from games.table import WASTE, Position

CARDS = cython.declare(cython.ulonglong, 2**52 - 1)


@cython.cclass
class Board:
    def __init__(self, game: Pairs, position: Position) -> None:
        if not cython.compiled:
            (
                self.above,
                self.beneath,
                self.partners,
                self.kin,
                self.kind,
                self.removals,
                self.children,
                self.costs,
            ) = ([0] * 4096 for _ in range(8))
        tableau = number_cards(game.layout)
        size = len(tableau.piles)
        cards = tableau.cards_left(position) | dict(enumerate(talon(position), size))
        self.end = size + len(talon(position))
        self.last_pass = game.passes - 1
        by_rank = [0] * (game.total + 16)
        number: cython.int
        for number, card in cards.items():
            by_rank[card.rank] |= bit(number)
        left = sum(by_rank)
        self.pyramid = left & (bit(size) - 1)
        self.talon = left ^ self.pyramid
        self.kings = by_rank[game.total]
        self.kinds = game.total // 2 + 1
        for number, card in cards.items():
            other = game.total - card.rank
            self.partners[number] = by_rank[other] & ~bit(number)
            self.kind[number] = min(card.rank, other)
            self.kin[min(card.rank, other)] |= bit(number)
        for number in range(size):
            self.above[number] = tableau.above[number]
            self.beneath[number] = tableau.beneath[number]
        cursor = size + len(position.piles[WASTE].cards)
        self.start = self.without_kings(left, self.pyramid) | cursor << 52 | position.redeals << 58

    def free_among(self, cards: cython.ulonglong, left: cython.ulonglong) -> cython.ulonglong:
        free: cython.ulonglong = 0
        while cards:
            card: cython.int = lowest_bit(cards)
            cards &= cards - 1
            if not self.above[card] & left:
                free |= bit(card)
        return free

    def without_kings(
        self, left: cython.ulonglong, uncovered: cython.ulonglong
    ) -> cython.ulonglong:
        while True:
            kings: cython.ulonglong = self.free_among(left & self.pyramid & self.kings, left)
            if not kings:
                return left
            left ^= kings

    def top_below(self, left: cython.ulonglong, cursor: cython.int) -> cython.int:
        waste: cython.ulonglong = left & self.talon & (bit(cursor) - 1)
        if not waste:
            return 63
        cursor -= 1
        while not waste >> cursor:
            cursor -= 1
        return cursor

    def expand(self, state: cython.ulonglong) -> cython.int:
        self.count = 0
        left: cython.ulonglong = state & CARDS
        cursor: cython.int = state >> 52 & 63
        redeals: cython.int = state >> 58
        free: cython.ulonglong = self.free_among(left & self.pyramid, left)
        top: cython.int = self.top_below(left, cursor)
        waste: cython.ulonglong = 0 if top == 63 else bit(top)
        rest: cython.ulonglong = free
        mates: cython.ulonglong
        card: cython.int
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            mates = self.partners[card] & (rest | waste)
            while mates:
                self.offer(left, left, bit(card) | bit(lowest_bit(mates)), cursor, redeals, 1)
                mates &= mates - 1
        if waste & self.kings:
            self.offer(left, left, waste, cursor, redeals, 1)
        stock: cython.ulonglong = left & self.talon & ~(bit(cursor) - 1)
        later: cython.ulonglong = left & self.talon ^ stock if redeals < self.last_pass else 0
        cost: cython.int = 0
        while stock or later:
            if not stock:
                stock, later, waste = later, 0, 0
                redeals += 1
                cost += 1
            card = lowest_bit(stock)
            stock &= stock - 1
            cost += 1
            if self.kings & bit(card):
                left ^= bit(card)
                continue
            mates = self.partners[card] & (free | waste)
            while mates:
                self.offer(left, left, bit(card) | bit(lowest_bit(mates)), card, redeals, cost)
                mates &= mates - 1
            waste = bit(card)
        return self.count

    def offer(
        self,
        before: cython.ulonglong,
        left: cython.ulonglong,
        taken: cython.ulonglong,
        cursor: cython.int,
        redeals: cython.int,
        cost: cython.int,
    ) -> cython.void:
        left ^= taken
        if self.fewest(left, self.kind[lowest_bit(taken)]) >= 100:
            return
        rest: cython.ulonglong = self.without_kings(left, 0)
        cursor = lowest_bit((rest | bit(self.end)) & ~(bit(cursor) - 1))
        self.children[self.count] = (
            rest | cython.cast(cython.ulonglong, redeals << 6 | cursor) << 52
        )
        self.costs[self.count] = cost + count_bits(left ^ rest)
        self.count += 1

    def fewest(self, left: cython.ulonglong, kind: cython.int) -> cython.int:
        left &= self.kin[kind]
        if not kind or not left & self.pyramid:
            return count_bits(left & self.pyramid)
        index: cython.int = 0
        rest: cython.ulonglong = self.kin[kind]
        while rest:
            index = index << 1 | (left >> lowest_bit(rest) & 1)
            rest &= rest - 1
        index |= kind << 8
        if self.removals[index]:
            return self.removals[index]
        best: cython.int = 100
        free: cython.ulonglong = self.free_among(left, left)
        rest = free & self.pyramid
        while rest:
            card: cython.int = lowest_bit(rest)
            rest &= rest - 1
            mates: cython.ulonglong = self.partners[card] & free
            while mates:
                best = min(best, 1 + self.fewest(left ^ bit(card) ^ bit(lowest_bit(mates)), kind))
                mates &= mates - 1
        self.removals[index] = best
        return best

    def bound(self, state: cython.ulonglong) -> cython.int:
        total: cython.int = 0
        kind: cython.int
        for kind in range(self.kinds):
            total += self.fewest(state, kind)
        return total
