"""A beam search that takes the game one row of the stock at a time. It wins, but proves nothing.

Between two draws come two stages. *Digging* makes the most of the cards that are out, and prizes
empty columns. *Dealing* fills those columns, and arranges the rest for the row that is coming.
A stage advances a move at a time, keeping the `width` cheapest states of each layer, until its
layers stop improving. The cheapest states of all its layers then enter the next stage.

Its states are those of `rules`. Every cut here is a heuristic, and may lose a win.

The *trail* of ways to the states outlasts their stages. Each of its links is a step from an earlier
link, and link 0 is the start.
"""

import cython
from cython.cimports.games.solvers.fields import Word, field, halves, high_half, scramble, wrap
from cython.cimports.games.solvers.frontier import Frontier
from cython.cimports.games.solvers.meter import Meter
from cython.cimports.games.solvers.spider.appraiser import Appraiser
from cython.cimports.games.solvers.spider.rules import DRAW, Rules, breaks
from cython.cimports.games.solvers.states import States
from cython.cimports.games.solvers.words import Words

from games.engine import MAX_MOVES
from games.solvers.outcome import UNLIMITED
from games.solvers.spider.weights import Stage, Weights

# The notes on a state: its appraisal plus the price of its moves, the moves, and its link.
COST, MOVES, LINK = range(3)


def _step_from(origin: Word, step: Word) -> Word:
    """A step, and the number of what it starts from."""
    return (origin << 14) | step


def _origin_of(word: Word) -> cython.int:
    return word >> 14


def _step_of(word: Word) -> cython.int:
    return field(word, 0, 14)


class Beam:
    def __init__(self, meter: Meter, rules: Rules, weights: Weights, width: int) -> None:
        self.meter, self.rules, self.weights, self.width = meter, rules, weights, width
        self.appraiser = Appraiser(meter, rules, weights)
        self.trail, self.last_link = Words(meter, 1024), 0
        self.state = Words(meter, rules.columns + 1)
        self.children = Frontier(meter, weights.children * width)
        self.crowds = Words(meter, 8 << width.bit_length())  # so that few shapes collide
        self.crowd_limit = 1 + width // weights.variety
        self.layer, self.win, self.length = 0, 0, MAX_MOVES + 1

    def run(self) -> None:
        # The start goes in as the only exit of a stage that comes before the first.
        self._clear_stage(dealing=False)
        self.state.load(self.rules.start)
        self.exits.push(self.stage.add(self.state.at), 0)
        for rows, kind in self.weights.stages(self.state.at[self.rules.columns]):
            self._open_stage(rows, kind)
            self._advance(kind.patience)

    def line(self) -> list[int]:
        """The steps of the best win so far, or none."""
        steps, link = [], self.win
        while link:
            steps.append(_step_of(self.trail.at[link]))
            link = _origin_of(self.trail.at[link])
        return steps[::-1]

    def _clear_stage(self, dealing: bool) -> None:
        self.stage = States(self.meter, self.state.size, notes=3)
        self.exits = Frontier(self.meter, UNLIMITED)
        self.dealing, self.cheapest = dealing, UNLIMITED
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
            moves, link = moves + 1, self._extend_trail(link, DRAW)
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
        # The order of the columns is ignored even before a draw: it seldom wins a deal.
        for index in range(self.rules.list_shifts(self.state.at, any_order=True)):
            step: cython.int = self.rules.steps.at[index]
            priority: cython.int = cost + self.appraiser.change(self.state.at, step)
            if self.children.admits(priority):
                self.children.push(_step_from(place, step), priority)
        return 0

    def _try_child(self, first: cython.int) -> cython.int:
        """Make the cheapest child of the layer that starts with state number `first`."""
        self.meter.spend()
        cost: cython.int = self.children.lowest()
        child: cython.int = self.children.pop()
        parent: cython.int = first + _origin_of(child)
        self.stage.read(parent, self.state.at)
        self.rules.play(self.state.at, _step_of(child))
        if not self._admit():
            return 0
        link: cython.int = self._extend_trail(self.stage.note(parent, LINK), _step_of(child))
        return self._keep(cost, self.stage.note(parent, MOVES) + 1, link)

    def _admit(self) -> cython.int:
        """Add `state` to the stage, unless it is a repeat or one of a crowd. A win always passes.

        Runs can be passed to and fro in endless ways, and those would soon fill a layer. So only a
        few of its states may share a *shape*: the same empty columns, and as many breaks in each.
        """
        if self.rules.is_won(self.state.at):
            return True
        shape: Word = 0
        for index in range(self.rules.columns):
            level: cython.int = 2 + breaks(self.state.at[index]) if self.state.at[index] else 1
            shape = scramble(shape ^ level)
        place: cython.longlong = wrap(high_half(shape), self.crowds.size)
        nobody: Word = halves(self.layer, 0)
        crowd: Word = max(self.crowds.at[place], nobody)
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

    def _extend_trail(self, link: cython.int, step: cython.int) -> cython.int:
        self.last_link += 1
        if self.last_link == self.trail.size:
            self.trail.grow(self.last_link + 1)
        self.trail.at[self.last_link] = _step_from(link, step)
        return self.last_link
