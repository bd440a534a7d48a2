"""A beam search that takes the game one row of the stock at a time. It wins, but proves nothing.

Between two draws come two stages. *Digging* makes the most of the cards that are out, and prizes
empty columns. *Dealing* fills those columns, and arranges the rest for the row that is coming.
A stage advances a move at a time, keeping the `width` cheapest states of each layer, until its
layers stop improving. The cheapest states of all its layers then enter the next stage.

Every cut here is a heuristic. The one that matters most keeps a layer varied: runs can be passed
to and fro in endless ways, so only a few states may have the same breaks in every column.
"""

import cython
from cython.cimports.games.solvers.frontier import Frontier
from cython.cimports.games.solvers.machine import scramble
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.appraiser import Appraiser
from cython.cimports.games.solvers.spider.table import DRAW, Table, breaks
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.engine import MAX_MOVES
from games.solvers.spider.weights import Weights

# A state is stored under a hash, with these notes.
COST = cython.declare(cython.int, 0)  # the appraisal, and the price of the moves so far
MOVES = cython.declare(cython.int, 1)
LINK = cython.declare(cython.int, 2)  # where in the trail its last step is
WORDS = cython.declare(cython.int, 3)  # the state itself, from here on

STEP_BITS = cython.declare(cython.int, 14)
STEP = cython.declare(cython.int, 2**14 - 1)

CHILDREN_A_PLACE = 5  # most children turn out to be repeats, or to come from a crowd
PLACES_A_CROWD = 32


@cython.final
@cython.cclass
class Beam:
    """`length` is the moves of the best win so far: only a shorter one is of interest."""

    meter: Meter
    table: Table
    weights: Weights
    appraiser: Appraiser
    stage: States
    exits: Frontier  # the states that may enter the next stage
    children: Frontier  # of the last layer: the parent's place in it, above a step
    crowds: Words  # by a hash of the breaks: the last layer to have them, above how often it did
    trail: Words  # for each link, the link before it above a step; link 0 is the start
    state: Words
    key: Words
    width: cython.int
    crowd_limit: cython.int
    dealing: cython.bint
    patience: cython.int
    layer: cython.longlong
    cheapest: cython.int
    cheapest_layer: cython.longlong
    links: cython.int
    win: cython.int
    length: cython.int

    def __init__(self, meter: Meter, table: Table, weights: Weights, width: int) -> None:
        self.meter, self.table, self.weights, self.width = meter, table, weights, width
        self.appraiser = Appraiser(meter, table, weights)
        self.children = Frontier(meter, CHILDREN_A_PLACE * width)
        self.crowds = Words(meter, 8 << width.bit_length())
        self.crowd_limit = 1 + width // PLACES_A_CROWD
        self.trail = Words(meter, 1024)
        self.state = Words(meter, table.columns + 1)
        self.key = Words(meter, 1)
        self.layer, self.links, self.win, self.length = 0, 1, 0, MAX_MOVES + 1

    def run(self) -> None:
        self.table.set_up(self.state)
        rows: cython.int = self.state.at[self.table.columns]
        self._open_stage(rows, False)
        self._admit()
        self._keep(self.appraiser.cost(self.state.at), 0, 0)
        while rows:
            self._advance()
            self._next_stage(rows, True)
            self._advance()
            rows -= 1
            self._next_stage(rows, False)
        self._advance()

    def line(self) -> list[int]:
        """The steps of the best win, or none."""
        steps = []
        link: cython.int = self.win
        while link:
            steps.append(self.trail.at[link] & STEP)
            link = self.trail.at[link] >> STEP_BITS
        return steps[::-1]

    def _open_stage(self, rows: int, dealing: bool) -> None:
        self.stage = States(self.meter, 1, WORDS + self.state.size)
        self.exits = Frontier(self.meter, 2**60)
        kind = (
            self.weights.dealing
            if dealing
            else self.weights.digging
            if rows
            else self.weights.final
        )
        self.appraiser.look_ahead(rows, kind)
        self.dealing, self.patience = dealing, kind.patience
        self.layer += 1
        self.cheapest = 2**30

    def _next_stage(self, rows: int, dealing: bool) -> None:
        """Make the first layer of a stage from the exits of the one before."""
        earlier: States = self.stage
        exits: Frontier = self.exits
        self._open_stage(rows, dealing)
        with cython.nogil:
            while exits.count and self.stage.count < self.width:
                self._enter(earlier, exits.pop())

    def _advance(self) -> None:
        first: cython.int = 0
        number: cython.int
        with cython.nogil:
            while first < self.stage.count and self.layer < self.cheapest_layer + self.patience:
                end: cython.int = self.stage.count
                for number in range(first, end):
                    self._expand(number, number - first)
                self.layer += 1
                while self.children.count and self.stage.count < end + self.width:
                    self._take_child(first)
                while self.children.count:
                    self.children.pop()
                first = end

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _enter(self, earlier: States, number: cython.int) -> cython.int:
        self._load(earlier, number)
        moves: cython.int = earlier.note(number, MOVES)
        link: cython.int = earlier.note(number, LINK)
        if not self.dealing:
            self.table.play(self.state.at, DRAW)
            moves, link = moves + 1, self._link(link, DRAW)
        if self._admit():
            self._keep(
                self.appraiser.cost(self.state.at) + moves * self.appraiser.move, moves, link
            )
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _expand(self, number: cython.int, place: cython.int) -> cython.int:
        moves: cython.int = self.stage.note(number, MOVES)
        if moves + 1 >= self.length:
            return 0
        self._load(self.stage, number)
        cost: cython.int = self.stage.note(number, COST) + self.appraiser.move
        index: cython.int
        for index in range(self.table.list_shifts(self.state.at, not self.dealing)):
            step: cython.int = self.table.steps.at[index]
            priority: cython.int = cost + self.appraiser.change(self.state.at, step)
            if self.children.admits(priority):
                self.children.push(place << STEP_BITS | step, priority)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _take_child(self, first: cython.int) -> cython.int:
        """Try the cheapest child of the layer that starts with state number `first`."""
        cost: cython.int = self.children.lowest()
        child: cython.int = self.children.pop()
        parent: cython.int = first + (child >> STEP_BITS)
        self._load(self.stage, parent)
        self.table.play(self.state.at, child & STEP)
        if self._admit():
            link: cython.int = self._link(self.stage.note(parent, LINK), child & STEP)
            self._keep(cost, self.stage.note(parent, MOVES) + 1, link)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _load(self, stage: States, number: cython.int) -> cython.int:
        index: cython.int
        for index in range(self.state.size):
            self.state.at[index] = stage.note(number, WORDS + index)
        return self.meter.spend()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _admit(self) -> cython.int:
        """Add `state` to the stage unless it is a repeat or one of a crowd. A win always passes."""
        if self.table.is_won(self.state.at):
            return True
        shape: cython.ulonglong = 0
        index: cython.int
        for index in range(self.table.columns):
            shape = scramble(shape ^ breaks(self.state.at[index]) + 1)
        place: cython.longlong = shape >> 32 & self.crowds.size - 1
        crowd: cython.longlong = self.crowds.at[place]
        crowd = max(crowd, self.layer << 32)
        if crowd >= (self.layer << 32) + self.crowd_limit:
            return False
        # Only dealing cares about the order of the columns.
        key: cython.ulonglong = 0
        for index in range(self.table.columns):
            key += scramble(scramble(self.state.at[index]) ^ index * self.dealing) >> 5
        self.key.at[0] = key
        new: cython.int = self.stage.count
        if self.stage.add(self.key.at) != new:
            return False
        self.crowds.at[place] = crowd + 1
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _keep(self, cost: cython.int, moves: cython.int, link: cython.int) -> cython.int:
        """Write down the `state` that was just admitted."""
        if self.table.is_won(self.state.at):
            if moves < self.length:
                self.win, self.length = link, moves
            return 0
        number: cython.int = self.stage.count - 1
        self.stage.set_note(number, COST, cost)
        self.stage.set_note(number, MOVES, moves)
        self.stage.set_note(number, LINK, link)
        index: cython.int
        for index in range(self.state.size):
            self.stage.set_note(number, WORDS + index, self.state.at[index])
        if cost < self.cheapest:
            self.cheapest, self.cheapest_layer = cost, self.layer
        if not self.dealing or self.table.can_draw(self.state.at):
            self.exits.push(number, cost)
        return 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(-1, check=False)
    def _link(self, before: cython.longlong, step: cython.int) -> cython.int:
        if self.links == self.trail.size:
            self.trail.grow(self.links + 1)
        self.trail.at[self.links] = before << STEP_BITS | step
        self.links += 1
        return self.links - 1
