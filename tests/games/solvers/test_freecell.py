from functools import cache
from random import Random

import pytest

from games.cards import FRENCH
from games.catalog import GAMES
from games.engine import replay
from games.families.freecell import FreeCell
from games.solvers import Budget, Solved, Unknown, solve
from games.solvers.freecell import DIVE_CHOICES, DIVE_NODES, DIVE_PACE, FreeCellSearch
from games.solvers.meter import Meter
from games.table import Pile
from tests.games.solvers.building import (
    assert_solved_exactly,
    cut,
    late_cards,
    late_positions,
    position_of,
    written,
)
from tests.games.solvers.clearing import small_deck
from tests.games.solvers.reference import fewest_moves
from tests.games.tables import opening

BALCONIES = GAMES["two-balconies"]


@cache
def small(ranks, columns, cells):
    deck = small_deck(ranks, 4)
    return FreeCell(slug="small", name="Small", deck=deck, columns=columns, cell_count=cells)


def late_start(seed, columns, cells):
    rng = Random(seed)
    game = small(rng.randint(4, 7), columns, cells)
    heaps = cut(late_cards(game, rng, rng.randint(10, 14)), rng, columns)
    return game, position_of(game, dict(zip(game.tableau, map(Pile, heaps), strict=True)))


@pytest.mark.parametrize(("columns", "cells"), [(4, 0), (3, 1), (2, 2)])
def test_late_positions_agree_with_unpruned_play(columns, cells):
    starts = [late_start(seed, columns, cells) for seed in range(40)]
    for game, position, fewest in late_positions(starts, limit=800, sample=40):
        assert_solved_exactly(game, position, fewest, FreeCellSearch)


# Each is misjudged if one rule prunes a little more than it may: ranks, columns, cells, piles.
CLOSE_CALLS = {
    "a card is wanted as a base": (6, 3, 1, "t1: 6C 3D 6S, t2: 4D, t3: 2D 6D 5D, c1: 6H"),
    "its builders are wanted as bases": (6, 3, 0, "t1: 3D 4D 6S 6D, t2: 5D 6C 6H 4C, t3: 5C"),
    "a run just fits an empty column": (6, 4, 0, "t1: 6H, t2: 6D 5C 4D, t4: 3D 6S 6C 5D"),
    "a run is too long for an empty column": (4, 3, 1, "t1: 3D, t2: 4C, t3: AD 2C 4D 4H 3C 2D"),
    "one lift unties two knots": (4, 3, 1, "t1: 2D AD 4D, t2: 4H 3C AH 4S 2H, t3: 2S 4C 3S 3H 3D"),
}


@pytest.mark.parametrize("name", CLOSE_CALLS)
def test_close_calls_agree_with_the_reference(name):
    *shape, piles = CLOSE_CALLS[name]
    game = small(*shape)
    position = written(game, piles)
    fewest = fewest_moves(game, position)
    assert fewest is not None
    assert_solved_exactly(game, position, fewest, FreeCellSearch)


def test_each_move_of_a_shortest_line_leaves_a_par_of_one_less():
    position = opening(BALCONIES, 9)
    line = solve(BALCONIES, position).line
    for made in range(0, len(line), 5):
        rest = solve(BALCONIES, replay(BALCONIES, position, line[:made]))
        assert (len(rest.line), rest.shortest) == (len(line) - made, True)


def test_more_nodes_give_a_shorter_line_and_none_give_no_verdict():
    position = opening(BALCONIES, 2)
    none, few, many = (
        solve(BALCONIES, position, Budget(nodes=nodes, seconds=None)) for nodes in (5, 500, 20_000)
    )
    assert none == Unknown()
    assert len(many.line) < len(few.line)
    assert not few.shortest
    assert not many.shortest


def test_the_classic_game_needs_only_its_data():
    game = FreeCell(slug="freecell", name="FreeCell", deck=FRENCH, columns=8, cell_count=4)
    for seed in range(10):
        assert isinstance(solve(game, opening(game, seed), first=True), Solved)


def test_a_dive_that_runs_out_of_states_proves_nothing():
    lost = 0
    for seed in range(60):
        game, position = late_start(seed, 3, 1)
        search = FreeCellSearch(Meter(Budget()), game, position)
        search.dive(pace=11, nodes=10_000, choices=1)
        assert not search.proven
        lost += search.steps is None and solve(game, position, first=True).winnable
    assert lost


def test_the_dive_wins_nearly_every_deal_by_itself():
    won = 0
    for seed in range(100):
        search = FreeCellSearch(Meter(Budget()), BALCONIES, opening(BALCONIES, seed))
        search.dive(DIVE_PACE, DIVE_NODES, DIVE_CHOICES)
        won += search.steps is not None
    assert won >= 95
