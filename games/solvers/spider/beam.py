"""A beam search that takes the game one row of the stock at a time. It wins, but proves nothing.

Between two draws come two stages. *Digging* makes the most of the cards that are out, and prizes
empty columns. *Dealing* fills those columns, and arranges the rest for the row that is coming.
A stage advances a move at a time, keeping the `width` cheapest states of each layer, until its
layers stop improving. The cheapest states of all its layers then enter the next stage.

Its states are those of `rules`. Every cut here is a heuristic, and may lose a win.
"""

import cython
from cython.cimports.games.solvers.frontier import Frontier
from cython.cimports.games.solvers.machine import scramble
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.appraiser import Appraiser
from cython.cimports.games.solvers.spider.rules import DRAW, Rules, breaks
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.engine import MAX_MOVES
from games.solvers.spider.weights import Stage, Weights

# The notes on a state.
COST = cython.declare(cython.int, 0)  # its appraisal, and the price of the moves so far
MOVES = cython.declare(cython.int, 1)
LINK = cython.declare(cython.int, 2)  # its place in the trail

STEP_BITS = cython.declare(cython.int, 14)
STEP = cython.declare(cython.int, 2**14 - 1)


class Trail:
    """The ways to the states of every stage, which outlast the states themselves.

    A link is the number of the link before it, above a step. Link 0 is the start.
    """

    def __init__(self, meter: Meter) -> None:
        self.links, self.count = Words(meter, 1024), 1

    def steps_to(self, link: cython.int) -> list[int]:
        steps = []
        while link:
            steps.append(self.links.at[link] & STEP)
            link = self.links.at[link] >> STEP_BITS
        return steps[::-1]

    def extend(self, link: cython.longlong, step: cython.int) -> cython.int:
        if self.count == self.links.size:
            self.links.grow(self.count + 1)
        self.links.at[self.count] = link << STEP_BITS | step
        self.count += 1
        return self.count - 1


class Beam:
    def __init__(self, meter: Meter, rules: Rules, weights: Weights, width: int) -> None:
        self.meter, self.rules, self.weights, self.width = meter, rules, weights, width
        self.appraiser = Appraiser(meter, rules, weights)
        self.trail = Trail(meter)
        self.state = Words(meter, rules.columns + 1)
        self.children = Frontier(meter, weights.children * width)
        self.crowds = Words(meter, 8 << width.bit_length())
        self.crowd_limit = 1 + width // weights.variety
        self.layer, self.win, self.length = 0, 0, MAX_MOVES + 1

    def run(self) -> None:
        # The start goes in as the only exit of a stage that comes before the first.
        self._clear_stage(dealing=False)
        self.rules.set_up(self.state)
        self.exits.push(self.stage.add(self.state.at), 0)
        for rows, kind in self.weights.stages(self.state.at[self.rules.columns]):
            self._open_stage(rows, kind)
            self._advance(kind.patience)

    def line(self) -> list[int]:
        """The steps of the best win so far, or none."""
        return self.trail.steps_to(self.win)

    def _clear_stage(self, dealing: bool) -> None:
        self.stage = States(self.meter, self.state.size, 3)
        self.exits = Frontier(self.meter, 2**60)
        self.dealing, self.cheapest = dealing, 2**30
        self.layer += 1

    def _open_stage(self, rows: int, kind: Stage) -> None:
        """Make a stage's first layer from the exits of the one before."""
        earlier: States = self.stage
        entries: Frontier = self.exits
        draws: cython.bint = self.dealing
        self._clear_stage(dealing=kind is self.weights.dealing)
        self.appraiser.look_ahead(rows, kind)
        with cython.nogil:
            while entries.count and self.stage.count < self.width:
                self._enter(earlier, entries.pop(), draws)

    def _advance(self, patience: cython.int) -> None:
        first: cython.int = 0
        number: cython.int
        with cython.nogil:
            while first < self.stage.count and self.layer < self.cheapest_layer + patience:
                end: cython.int = self.stage.count
                for number in range(first, end):
                    self._expand(number, number - first)
                self.layer += 1
                while self.children.count and self.stage.count < end + self.width:
                    self._try_child(first)
                while self.children.count:
                    self.children.pop()
                first = end

    def _enter(self, earlier: States, number: cython.int, draws: cython.bint) -> cython.int:
        self.meter.spend()
        earlier.read(number, self.state.at)
        moves: cython.int = earlier.note(number, MOVES)
        link: cython.int = earlier.note(number, LINK)
        if draws:
            self.rules.play(self.state.at, DRAW)
            moves, link = moves + 1, self.trail.extend(link, DRAW)
        if not self._admit():
            return 0
        cost: cython.int = self.appraiser.cost(self.state.at) + moves * self.appraiser.move
        return self._keep(cost, moves, link)

    def _expand(self, number: cython.int, place: cython.int) -> cython.int:
        """Price a state's children. Only those that are cheap enough will be made."""
        moves: cython.int = self.stage.note(number, MOVES)
        if moves + 1 >= self.length:
            return 0
        self.meter.spend()
        self.stage.read(number, self.state.at)
        cost: cython.int = self.stage.note(number, COST) + self.appraiser.move
        index: cython.int
        # The order of the columns is ignored even before a draw: it seldom wins a deal.
        for index in range(self.rules.list_shifts(self.state.at, True)):
            step: cython.int = self.rules.steps.at[index]
            priority: cython.int = cost + self.appraiser.change(self.state.at, step)
            if self.children.admits(priority):
                self.children.push(place << STEP_BITS | step, priority)
        return 0

    def _try_child(self, first: cython.int) -> cython.int:
        """Make the cheapest child of the layer that starts with state number `first`."""
        self.meter.spend()
        cost: cython.int = self.children.lowest()
        child: cython.int = self.children.pop()
        parent: cython.int = first + (child >> STEP_BITS)
        self.stage.read(parent, self.state.at)
        self.rules.play(self.state.at, child & STEP)
        if not self._admit():
            return 0
        link: cython.int = self.trail.extend(self.stage.note(parent, LINK), child & STEP)
        return self._keep(cost, self.stage.note(parent, MOVES) + 1, link)

    def _admit(self) -> cython.int:
        """Add `state` to the stage, unless it is a repeat or one of a crowd. A win always passes.

        Runs can be passed to and fro in endless ways, and those would soon fill a layer. So only a
        few of its states may share a *shape*: the same empty columns, and as many breaks in each.
        """
        if self.rules.is_won(self.state.at):
            return True
        shape: cython.ulonglong = 0
        index: cython.int
        for index in range(self.rules.columns):
            level: cython.int = 2 + breaks(self.state.at[index]) if self.state.at[index] else 1
            shape = scramble(shape ^ level)
        place: cython.longlong = shape >> 32 & self.crowds.size - 1
        nobody: cython.ulonglong = self.layer << 32
        crowd: cython.ulonglong = max(self.crowds.at[place], nobody)
        new: cython.int = self.stage.count
        if crowd == nobody + self.crowd_limit or self.stage.add(self.state.at) != new:
            return False
        self.crowds.at[place] = crowd + 1
        return True

    def _keep(self, cost: cython.int, moves: cython.int, link: cython.int) -> cython.int:
        """Write the notes on the `state` that was just admitted."""
        if self.rules.is_won(self.state.at):
            if moves < self.length:
                self.win, self.length = link, moves
            return 0
        number: cython.int = self.stage.count - 1
        self.stage.set_note(number, COST, cost)
        self.stage.set_note(number, MOVES, moves)
        self.stage.set_note(number, LINK, link)
        if cost < self.cheapest:
            self.cheapest, self.cheapest_layer = cost, self.layer
        if not self.dealing or self.rules.can_draw(self.state.at):
            self.exits.push(number, cost)
        return 0
