"""The golf games: a depth-first search that allows fewer draws after every win it finds."""

import cython
from cython.cimports.games.solvers.machine import bit, lowest_bit
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.states import States

from games.families.golf import Golf
from games.moves import DRAW, Move, shift
from games.solvers.outcome import Budget, Outcome, OutOfBudget, Solved, Unwinnable
from games.solvers.tableau import number_cards
from games.table import STOCK, WASTE, Position

Cards = cython.typedef(cython.ulonglong)


def solve(game: Golf, position: Position, budget: Budget, first: bool) -> Outcome:
    search = Search(game, position, Meter(budget), first)
    try:
        search.run()
    except OutOfBudget:
        if not search.won:
            raise
        return Solved(search.line(), shortest=False)
    return Solved(search.line(), shortest=not first) if search.won else Unwinnable()


@cython.final
@cython.cclass
class Search:
    meter: Meter
    seen: States
    first: cython.bint
    won = cython.declare(cython.bint, visibility="readonly")
    piles: tuple
    start: Cards
    allowed: cython.int
    top_rank: cython.int
    wraps: cython.bint
    above: Cards[64]
    beneath: Cards[64]
    fits: Cards[64]
    ranks: cython.int[64]
    turned: cython.int[64]
    supply: Cards[64]
    path: cython.int[64]
    best: cython.int[64]
    size: cython.int

    def __init__(self, game: Golf, position: Position, meter: Meter, first: bool) -> None:
        if not cython.compiled:
            (
                self.above,
                self.beneath,
                self.fits,
                self.ranks,
                self.turned,
                self.supply,
                self.path,
                self.best,
            ) = ([0] * 64 for _ in range(8))
        self.meter = meter
        self.seen = States(meter, 1, 1)
        self.first = first
        self.won = False
        self.top_rank = game.deck.top_rank
        self.wraps = game.wraps
        tableau = number_cards(game.layout)
        self.piles = tableau.piles
        self.start = 0
        self.size = 0
        number: cython.int
        rank: cython.int
        for number, card in tableau.cards_left(position).items():
            rank = card.rank
            self.size += 1
            self.start |= bit(number)
            self.ranks[number] = rank
            self.above[number] = tableau.above[number]
            self.beneath[number] = tableau.beneath[number]
            self.fits[rank - 1] |= bit(number)
            self.fits[rank + 1] |= bit(number)
        if self.wraps:
            self.fits[1] |= self.fits[self.top_rank + 1]
            self.fits[self.top_rank] |= self.fits[0]
        self.turned[0] = position.piles[WASTE].top.rank
        self.allowed = len(position.piles[STOCK].cards)
        for number, card in enumerate(reversed(position.piles[STOCK].cards), 1):
            rank = card.rank
            self.turned[number] = rank
            self.supply[number] = self.supply[number - 1] + bit(4 * rank)

    def run(self) -> None:
        counts: Cards = 0
        number: cython.int
        for number in range(64):
            if self.start >> number & 1:
                counts += bit(4 * self.ranks[number])
        with cython.nogil:
            self.explore(
                self.start, self.free_among(self.start, self.start), counts, self.turned[0], 0, 0
            )

    def line(self) -> tuple[Move, ...]:
        line: list[Move] = []
        drawn = 0
        for depth in range(self.size):
            line += [DRAW] * ((self.best[depth] >> 8) - drawn)
            drawn = self.best[depth] >> 8
            line.append(shift(self.piles[self.best[depth] & 255], WASTE))
        return tuple(line)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def free_among(self, cards: Cards, left: Cards) -> Cards:
        free: Cards = 0
        while cards:
            card: cython.int = lowest_bit(cards)
            cards &= cards - 1
            if not self.above[card] & left:
                free |= bit(card)
        return free

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def explore(
        self,
        left: Cards,
        free: Cards,
        counts: Cards,
        top: cython.int,
        drawn: cython.int,
        depth: cython.int,
    ) -> cython.int:
        self.meter.spend()
        index: cython.int
        if not left:
            for index in range(depth):
                self.best[index] = self.path[index]
            self.won = True
            self.allowed = -1 if self.first else drawn - 1
            return 0
        if not self.enough(
            counts, counts + bit(4 * top) + self.supply[self.allowed] - self.supply[drawn]
        ):
            return 0
        state = cython.declare(cython.ulonglong[1])
        state[0] = left << 4 | top
        number: cython.int = self.seen.add(state)
        if self.seen.note(number, 0) >= cython.cast(cython.ulonglong, 64 - drawn):
            return 0
        self.seen.set_note(number, 0, 64 - drawn)
        waiting: Cards = free
        while waiting and drawn <= self.allowed:
            playable: Cards = waiting & self.fits[top]
            if not playable:
                drawn += 1
                top = self.turned[drawn]
                continue
            card: cython.int = lowest_bit(playable)
            waiting ^= bit(card)
            rest: Cards = left ^ bit(card)
            self.path[depth] = drawn << 8 | card
            self.explore(
                rest,
                free ^ bit(card) | self.free_among(self.beneath[card], rest),
                counts - bit(4 * self.ranks[card]),
                self.ranks[card],
                drawn,
                depth + 1,
            )
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def enough(self, need: Cards, have: Cards) -> cython.bint:
        if self.wraps:
            have += (have >> 4 * self.top_rank & 15) + ((have >> 4 & 15) << 4 * self.top_rank + 4)
        lower: cython.int = have & 15
        same: cython.int = have >> 4 & 15
        have >>= 8
        need >>= 4
        while need:
            missing: cython.int = max(cython.cast(cython.int, need & 15) - lower, 0)
            lower = same
            same = cython.cast(cython.int, have & 15) - missing
            if same < 0:
                return False
            have >>= 4
            need >>= 4
        return True
