"""Whether there is a win at all: a depth-first search in which earlier is always better."""

import cython
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.pairs.board import Board
from cython.cimports.games.solvers.states import States

CARDS = cython.declare(cython.ulonglong, 2**52 - 1)


@cython.final
@cython.cclass
class AnyWin:
    board: Board
    meter: Meter
    seen: States
    path: list

    def __init__(self, board: Board, meter: Meter) -> None:
        self.board = board
        self.meter = meter
        self.seen = States(meter, 1, 1)
        self.path = []

    def find(self) -> list[int] | None:
        if self.board.bound(self.board.start) >= 100:
            return None
        with cython.nogil:
            self.wins(self.board.start)
        return self.path[::-1] or None

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1)
    def wins(self, state: cython.ulonglong) -> cython.int:
        key = cython.declare(cython.ulonglong[1])
        children = cython.declare(cython.ulonglong[256])
        index: cython.int
        if state & self.board.pyramid:
            key[0] = state & CARDS
            number: cython.int = self.seen.add(key)
            if self.seen.note(number, 0) >= 4096 - (state >> 52):
                return 0
            self.seen.set_note(number, 0, 4096 - (state >> 52))
            self.meter.spend()
            count: cython.int = self.board.expand(state)
            for index in range(count):
                children[index] = self.board.children[index]
            for index in range(count):
                if self.wins(children[index]):
                    break
            else:
                return 0
        with cython.gil:
            self.path.append(state & CARDS)
        return 1
