"""Shortens the wins of deals where the cheap moves lose. The state is `shortest`'s.

There a beam fills with states that are lost, though not in the lenient game. They have put off the
dear moves that a win needs, so they crowd out the rest at almost any width, and the beam dies.
A *wary* beam expands only the states where a lookout sees a win, so the lost ones leave no heirs.
"""

import cython
from cython.cimports.games.solvers.klondike.lookout import Lookout
from cython.cimports.games.solvers.klondike.shortest import ShortestSearch
from cython.cimports.games.solvers.meter import Meter

from games.families.klondike import Klondike
from games.table import Position

NARROWING = 9  # a wary state costs several plain ones, and most deals have no need of any


class WarySearch(ShortestSearch):
    def __init__(self, meter: Meter, game: Klondike, position: Position, lookout: Lookout) -> None:
        ShortestSearch.__init__(self, meter, game, position)
        self.lookout, self.is_wary = lookout, False
        self.lenient = lookout.lenient  # what either solves of it serves both

    def beam(self, width: int) -> None:
        """Follow a beam that finds nothing with a wary one: a narrow one, once any beam has won."""
        length = self.length
        ShortestSearch.beam(self, width)
        if self.length < length or self.proven:
            return
        if self.steps is not None:
            self.lookout.learn(self.steps)
            width = max(width // NARROWING, 1)
        self.is_wary = True
        try:
            ShortestSearch.beam(self, width)
        finally:
            self.is_wary = False

    def expand(self) -> cython.int:
        if self.is_wary and not self.lookout.sees_win(self.state.at):
            self.complete = False  # the lookout may have missed one, so this beam proves nothing
            return 0
        return ShortestSearch.expand(self)
