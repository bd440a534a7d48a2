"""Judges a state by how easily each sample lets every face-down card be turned up.

The states and steps are `verdict`'s, searched depth first in the order that a player would try.
An entry of the stack is a state, the face-down cards of its parent, and the urge to go there.

One long search would never mend a bad first step, and would take the same one in every sample. So
a sample gets several short tries, and each after the first has *whims* that upset the order. A
player has but one try and cannot take a reveal back, so a win is worth less for each of either.
Nothing is proven here: a try is cut short, and may forget a state that it has met.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cython
from cython.cimports.games.careful.klondike.samples import SampledSearch
from cython.cimports.games.solvers.bits import Cards, bit, count, drop_lowest, lowest
from cython.cimports.games.solvers.building.cardsets import bases, lower_in_suit, pairs, safe_home
from cython.cimports.games.solvers.building.steps import COLUMN, HOME, step
from cython.cimports.games.solvers.dice import Dice
from cython.cimports.games.solvers.fields import Word, scramble
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.words import Words

from games.cards import Card
from games.families.klondike import Klondike
from games.table import Position

FACE_DOWN, URGE, ENTRY = 2, 3, 4  # two places in an entry, and its size
MOST_STEPS = 64  # from one state
MET_BITS = 11
TRIES, NODES_A_TRY, STRONGEST_WHIM = 6, 80, 500
WORTH_OF_THE_NEXT_TRY, TAKE_BACK_COST = 0.75, 0.25


class Tally(NamedTuple):
    wins: int
    worth: float


class Hindsight(SampledSearch):
    def __init__(
        self, meter: Meter, game: Klondike, table: Position, unseen: Sequence[Card]
    ) -> None:
        SampledSearch.__init__(self, meter, game, table, unseen)
        self.stack = Words(meter, ENTRY * MOST_STEPS)
        self.met = Words(meter, bit(MET_BITS))
        self.searches, self.whim_dice = 0, Dice()

    def tally(self, samples: range, state: tuple[int, int] | None = None) -> Tally:
        """For the table itself, or for a state that follows from it."""
        up: Word = (state or self.start)[0]
        dealt: Word = (state or self.start)[1]
        first: cython.int = samples.start
        stop: cython.int = samples.stop
        wins: cython.int = 0
        worth: cython.double = 0
        sample: cython.int
        with cython.nogil:
            for sample in range(first, stop):
                self.suppose(sample)
                gained: cython.double = self._worth(self.in_sample(up), self.in_sample(dealt))
                wins += gained > 0
                worth += gained
        return Tally(wins, worth)

    def _worth(self, up: Word, dealt: Word) -> cython.double:
        worth: cython.double = 1
        attempt: cython.int
        for attempt in range(TRIES):
            self.whims = scramble(TRIES * self.sample + attempt) >> 8 if attempt else 0
            if self._turns_all_up(up, dealt):
                return worth / (1 + TAKE_BACK_COST * self.taken_back)
            if not self.top:  # it ran out of steps, and so would any other order
                break
            worth *= WORTH_OF_THE_NEXT_TRY
        return 0

    def _turns_all_up(self, up: Word, dealt: Word) -> cython.int:
        self.searches += 1
        self.stack.at[0], self.stack.at[1], self.stack.at[FACE_DOWN] = up, dealt, 0
        self.top, self.taken_back, self.face_down = ENTRY, 0, 0
        left: cython.int = NODES_A_TRY
        while self.top and left:
            self.top -= ENTRY
            self.state.at[0], self.state.at[1] = (
                self.stack.at[self.top],
                self.stack.at[self.top + 1],
            )
            if not self._is_new():
                continue
            left -= 1
            self.meter.spend()
            before: cython.int = self.stack.at[self.top + FACE_DOWN]
            self.taken_back += max(0, before - self.face_down)
            self.find_steps()
            self.face_down = count(self.dealt & ~self.talon & ~self.up)
            if not self.face_down:
                return True
            self._push_steps()
        return False

    def _is_new(self) -> cython.bint:
        """Each search marks `met` in its own way, so it is never cleared."""
        mixed: Word = scramble(scramble(self.state.at[0]) ^ self.state.at[1])
        place: Word = mixed >> (64 - MET_BITS)
        was: Word = self.met.at[place]
        self.met.at[place] = mixed ^ self.searches
        return was != self.met.at[place]

    def _push_steps(self) -> cython.int:
        if self.top + ENTRY * MOST_STEPS > self.stack.size:
            self.stack.grow(self.top + ENTRY * MOST_STEPS)
        self.covering, self.siblings = self.locked & ~self.bottoms, self.top
        self._push_each(self.to_column, COLUMN)
        self._push_each(self.to_home, HOME)

    def _push_each(self, cards: Cards, target: cython.int) -> cython.void:
        """The most urgent of a state's steps ends up on top."""
        index: cython.int
        while cards:
            card: cython.int = lowest(cards)
            cards = drop_lowest(cards)
            urge: Word = self._urge(card, target == HOME) + self._whim(step(card, target))
            place: cython.longlong = self.top
            while place > self.siblings and self.stack.at[place - ENTRY + URGE] > urge:
                place -= ENTRY
                for index in range(ENTRY):
                    self.stack.at[place + ENTRY + index] = self.stack.at[place + index]
            self.take(card, target)
            self.stack.at[place], self.stack.at[place + 1] = self.child.at[0], self.child.at[1]
            self.stack.at[place + FACE_DOWN], self.stack.at[place + URGE] = self.face_down, urge
            self.top += ENTRY

    def _whim(self, code: cython.int) -> cython.int:
        """The same for a step throughout a try."""
        if not self.whims:
            return 0
        self.whim_dice.seed(self.whims + code)
        return self.whim_dice.roll(STRONGEST_WHIM)

    def _urge(self, card: cython.int, going_home: cython.bint) -> cython.int:
        """Reveals come first, the deepest first. Then come the steps that lead up to one."""
        moved: Cards = bit(card)
        if self.covering & moved:
            return 2000 + 140 * self.depth.at[card] + 20 * going_home
        if self.talon & moved:  # a late card shifts fewer of the others, an early one frees more
            return self._urge_from_talon(moved, going_home) - 3 * self.waste_after.at[card]
        if going_home:
            return 260
        if self.locked & moved:  # it empties a column
            return 190 if self.kings & (self.covering | self.talon) else 60
        return 100

    def _urge_from_talon(self, moved: Cards, going_home: cython.bint) -> cython.int:
        if going_home:
            is_safe: cython.bint = (moved & safe_home(self.home)) != 0
            return 200 + 200 * is_safe + (40 if moved & lower_in_suit(self.covering) else 0)
        needed: Cards = pairs(bases(self.covering))
        return (
            140
            + (220 if moved & needed else 0)
            + (180 if moved & pairs(bases(needed & self.talon)) else 0)
            + (40 if moved & self.kings else 0)
        )
