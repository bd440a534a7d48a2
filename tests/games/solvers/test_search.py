from functools import cache
from itertools import pairwise
from math import inf
from random import Random

import pytest

from games.engine import MAX_MOVES
from games.solvers.outcome import Budget, Unknown, Unwinnable
from tests.games.solvers.uncompiled import Frontier, Meter, Search

PLACES = 40
GOAL = PLACES - 1


class Maze(Search):
    """One-way roads between places. The bound is erratic but true. The guess is only erratic."""

    def __init__(self, seed):
        super().__init__(Meter(Budget(seconds=None)), [0])
        rng = Random(seed)
        self.roads = [
            {rng.randint(place + 1, min(place + 6, GOAL)): rng.randint(1, 9) for _ in range(3)}
            if place < GOAL and rng.random() < 0.75
            else {}
            for place in range(PLACES)
        ]
        self.distance = cache(self._distance)
        self.bounds = [rng.randint(1, min(self.distance(at), 99)) for at in range(GOAL)] + [0]
        self.guesses = [rng.randint(1, 2000) for _ in range(GOAL)] + [0]

    def _distance(self, place):
        onward = (cost + self.distance(to) for to, cost in self.roads[place].items())
        return 0 if place == GOAL else min(onward, default=inf)

    def expand(self):
        for to, cost in self.roads[self.state.at[0]].items():
            self.child.at[0] = to
            self.offer(to, cost)

    def bound(self):
        return self.bounds[self.child.at[0]]

    def guess(self):
        return self.guesses[self.child.at[0]]

    def walked(self):
        assert self.steps[-1] == GOAL
        return sum(self.roads[at][to] for at, to in pairwise([0, *self.steps]))


def mazes(winnable):
    found = [maze for maze in map(Maze, range(120)) if (maze.distance(0) < inf) == winnable]
    assert len(found) > 20
    return found


COMPLETE_PASSES = {
    "exact": Maze.exact,
    "a beam that drops nothing": lambda maze: maze.beam(1000),
    "shorten": Maze.shorten,
}


@pytest.mark.parametrize("name", COMPLETE_PASSES)
def test_a_complete_pass_proves_the_shortest_win(name):
    for maze in mazes(winnable=True):
        COMPLETE_PASSES[name](maze)
        assert maze.proven
        assert maze.walked() == maze.length == maze.distance(0)


@pytest.mark.parametrize("run", [Maze.greedy, Maze.exact, Maze.shorten])
def test_a_lost_maze_is_proven_lost(run):
    for maze in mazes(winnable=False):
        run(maze)
        assert maze.outcome(list) == Unwinnable()


@pytest.mark.parametrize(
    "run", [Maze.greedy, lambda maze: maze.beam(2), lambda maze: maze.exact(9)]
)
def test_a_partial_pass_claims_only_what_is_true(run):
    fell_short = 0
    for maze in mazes(winnable=True):
        run(maze)
        if maze.steps is None or maze.walked() > maze.distance(0):
            fell_short += 1
            assert not maze.proven
    assert fell_short


def test_a_win_too_long_to_submit_is_not_a_proof_of_none():
    maze = Maze(0)
    maze.roads[0] = {GOAL: MAX_MOVES + 1}
    maze.greedy()
    assert maze.outcome(list) == Unknown()


def test_a_frontier_gives_the_lowest_priority_first_and_then_the_newest():
    frontier = Frontier(Meter(Budget()), 10)
    for number, priority in enumerate([5, 3000, 2, 5, 0]):
        frontier.push(number, priority)
    assert [frontier.pop() for _ in range(5)] == [4, 2, 3, 0, 1]


def test_a_full_frontier_keeps_the_best():
    rng, frontier = Random(1), Frontier(Meter(Budget()), 600)
    priorities = [rng.randrange(5000) for _ in range(3000)]
    for number, priority in enumerate(priorities):
        if frontier.admits(priority):
            frontier.push(number, priority)
    kept = [priorities[frontier.pop()] for _ in range(frontier.count)]
    assert kept == sorted(priorities)[:600]
