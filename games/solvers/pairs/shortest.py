"""The shortest win: an A* search."""

import cython
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.pairs.board import Board
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

CARDS = cython.declare(cython.ulonglong, 2**52 - 1)


@cython.final
@cython.cclass
class ShortestWin:
    board: Board
    meter: Meter
    seen: States
    heads: Words
    entries: Words
    used: cython.longlong
    limit: cython.int

    def __init__(self, board: Board, meter: Meter, limit: cython.int) -> None:
        self.board = board
        self.meter = meter
        self.seen = States(meter, 1, 1)
        self.heads = Words(meter, limit)
        self.entries = Words(meter, 1024)
        self.used = 1
        self.limit = limit

    def find(self) -> list[int] | None:
        key = cython.declare(cython.ulonglong[1])
        number: cython.int
        with cython.nogil:
            number = self.run()
        path = []
        while number > 0:
            self.seen.read(number - 1, key)
            path.append(key[0] & CARDS)
            number = self.seen.note(number - 1, 0) >> 16
        return path[::-1] or None

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def run(self) -> cython.int:
        key = cython.declare(cython.ulonglong[1])
        self.push(self.board.start, 0, 0, 0)
        level: cython.int
        index: cython.int
        for level in range(self.limit):
            while self.heads.at[level]:
                entry: cython.ulonglong = self.entries.at[self.heads.at[level]]
                self.heads.at[level] = entry >> 36
                number: cython.int = entry >> 9 & 0x7FFFFFF
                moves: cython.int = entry & 511
                if 511 - cython.cast(cython.int, self.seen.note(number, 0) & 511) != moves:
                    continue
                self.seen.read(number, key)
                if not key[0] & self.board.pyramid:
                    return number + 1
                self.meter.spend()
                for index in range(self.board.expand(key[0])):
                    self.push(
                        self.board.children[index],
                        moves + self.board.costs[index],
                        number + 1,
                        level,
                    )
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def push(
        self,
        state: cython.ulonglong,
        moves: cython.int,
        parent: cython.ulonglong,
        level: cython.int,
    ) -> cython.int:
        level = max(level, moves + self.board.bound(state))
        if level >= self.limit:
            return 0
        key = cython.declare(cython.ulonglong[1])
        key[0] = state
        number: cython.ulonglong = self.seen.add(key)
        if 511 - cython.cast(cython.int, self.seen.note(number, 0) & 511) <= moves:
            return 0
        self.seen.set_note(number, 0, parent << 16 | 511 - moves)
        if self.used == self.entries.size:
            self.entries.grow(self.used + 1)
        self.entries.at[self.used] = self.heads.at[level] << 36 | number << 9 | moves
        self.heads.at[level] = self.used
        self.used += 1
        return 0
