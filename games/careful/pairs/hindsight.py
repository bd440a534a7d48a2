"""Solves a position under one order of its unseen cards after another.

The states are the solver's. The unseen cards are the last of the talon, and the dice always start
alike, so positions with the same unseen cards meet the same orders, and can be compared.
"""

import cython
from cython.cimports.games.solvers.dice import Dice
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.pairs.pyramid import Pyramid

from games.families.pairs import Pairs
from games.solvers.outcome import Budget
from games.solvers.pairs import PACE, open_talon, steps
from games.solvers.pairs.numbering import Numbering
from games.table import Position

NODES_A_SAMPLE = 1000  # a guess that an order is lost after these: most wins take a fifth of them


class Hindsight:
    """Plays as if the rest of the pass had been drawn."""

    def __init__(self, game: Pairs, table: Position, unseen: cython.int) -> None:
        self.numbering = Numbering(game, table)
        self.numbering.cursor = self.numbering.talon.stop
        self.first_unseen, self.unseen = self.numbering.talon.stop - unseen, unseen
        self.pyramid = Pyramid(self.numbering)
        self.meter = Meter(Budget(seconds=None))
        self.dice = Dice()

    def is_hopeless(self) -> bool:
        """Proven lost in every order, however many passes are left."""
        return not open_talon.OpenTalon(self.meter, self.pyramid).can_be_won()

    def losses(self, samples: int, enough: int) -> int:
        """In how many of the next orders it finds no win. It stops counting at `enough`."""
        lost = 0
        for _ in range(samples):
            if lost == enough:
                break
            self._shuffle()
            search = steps.PairsSearch(self.meter, self.numbering, self.pyramid)
            search.any_win(PACE, NODES_A_SAMPLE)
            lost += search.steps is None
        return lost

    def _shuffle(self) -> None:
        place: cython.int
        for place in range(1, self.unseen):
            other: cython.int = self.dice.roll(place + 1)
            self.pyramid.exchange(self.first_unseen + place, self.first_unseen + other)
