"""Where figures are checked they are exact ones, which no tuning of a careful player changes."""

import random
from math import inf

import pytest

from games.catalog import GAMES
from games.engine import legal_moves, parsed, replay, trail
from games.errors import IllegalMove
from games.moves import DRAW, Action, parse_move
from games.reckoning import Step, reckon
from games.sight import sight_of
from games.solvers import solve
from tests.games.tables import every_game, first_winnable, opening, random_moves, table

GOLF = GAMES["marina-golf"]


def careless_game(game, seed, count):
    start = opening(game, seed)
    return start, random_moves(game, start, count, random.Random(seed))


def step(index, move, chance, best, best_chance, mistake=False):
    return Step(index, parse_move(move), chance, parsed(best), best_chance, mistake)


@pytest.mark.parametrize(("stock", "end"), [("3H 7H", 1), ("7H 3H", 0)])
def test_the_same_good_choice_is_as_skilful_whichever_way_the_cards_fall(stock, end):
    # The 6 lies on the 2, so after the Queen it takes the 7 first and then the 3.
    start = table(GOLF, t1="2C 6C", t2="QC", w="JC", s=f"{stock} |")
    found = reckon(GOLF, start, "t2-w draw", inf)
    assert found.steps == [step(0, "t2-w", 0.5, "t2-w", 0.5)]
    assert (found.chances, found.skill, found.luck) == ([0.5, 0.5, end], 1, end - 0.5)


def test_a_mistake_comes_with_the_better_move():
    # The 6 and the 7 go in a row. After the 4, the 6 waits for a 5, and there is none.
    start = table(GOLF, t1="7C 6C", t2="4C", w="5C", s="3H KH |")
    found = reckon(GOLF, start, "t2-w draw", inf)
    assert found.steps[0] == step(0, "t2-w", 0, "t1-w", 1, mistake=True)
    assert (found.chances, found.skill, found.luck) == ([1, 0, 0], 0, 0)


def test_where_nothing_is_hidden_the_mistake_is_the_move_that_loses_and_there_is_no_luck():
    game = GAMES["two-balconies"]
    start, moves = careless_game(game, 100001, 40)
    winnable = [solve(game, at, first=True).winnable for at in trail(game, start, moves)]
    found = reckon(game, start, moves, inf)
    (mistake,) = [one for one in found.steps if one.mistake]
    assert found.chances == winnable
    assert (mistake.index, found.skill, found.luck) == (winnable.index(False) - 1, 0, 0)
    assert solve(game, replay(game, start, [*moves[: mistake.index], mistake.best])).winnable


@every_game
def test_the_opening_chance_and_luck_less_the_costs_make_the_last_chance(game):
    start, moves = careless_game(game, first_winnable(game)[0], 8)
    found, tables = reckon(game, start, moves, inf), trail(game, start, moves)
    choices = [index for index in range(len(moves)) if len(legal_moves(game, tables[index])) > 1]
    assert (found.is_whole, len(found.chances)) == (True, len(tables))
    assert [(one.index, one.move) for one in found.steps] == [(n, moves[n]) for n in choices]
    for one in found.steps:
        assert one.best in legal_moves(game, tables[one.index])
        assert 0 <= one.chance <= one.best_chance <= found.chances[one.index] <= 1
        assert (one.best == one.move) == (one.cost == 0)
    costs = sum(one.cost for one in found.steps)
    assert found.chances[0] + found.luck - costs == pytest.approx(found.chances[-1], abs=0.001)


@pytest.mark.parametrize("slug", ["three-hills", "pyramid-thirteen", "seven-alleys", "spider-two"])
def test_a_move_is_judged_without_the_card_that_it_shows(slug):
    game = GAMES[slug]
    start = opening(game, first_winnable(game)[0])
    sight = sight_of(start)
    twin = sight.supposing(reversed(sight.unseen_cards))
    one, other = (reckon(game, position, "draw", inf) for position in (start, twin))
    assert one.steps
    assert (one.chances[0], one.steps) == (other.chances[0], other.steps)


@pytest.mark.parametrize("slug", ["seven-alleys", "klondike-three"])
def test_going_round_the_stock_costs_nothing(slug):
    game = GAMES[slug]
    start = opening(game, first_winnable(game)[0])
    one_pass = ["draw"] * (len(start.piles["s"].cards) // game.turn) + ["redeal"]
    found = reckon(game, start, one_pass * 3, inf)
    assert found.steps
    assert found.skill == 1
    assert len(set(found.chances[len(one_pass) :])) == 1


def test_a_better_draw_comes_with_the_move_that_it_is_for():
    # The 6 takes the 7, and frees an 8 that needs the 5 which the 8 in the stock would take.
    game = GAMES["pyramid-thirteen"]
    start = table(game, t1="8D", t2="6C", s="7H 2C | 8H", w="5C")._replace(redeals=1)
    (mistake,) = reckon(game, start, "s+w", inf).steps
    *turns, last = mistake.best_line
    assert (mistake.mistake, mistake.best, last.action) == (True, DRAW, Action.PAIR)
    assert not any(move.source for move in turns)
    replay(game, start, mistake.best_line)


def test_a_better_plan_may_run_on_through_the_last_unseen_card():
    game = GAMES["pyramid-thirteen"]
    start = table(game, t1="6C", t2="5C", t3="8D", s="7H | 8H")
    found = reckon(game, start, "t2+s", inf)
    assert found.steps == [step(0, "t2+s", 0, "t2+t3", 1, mistake=True)]


def test_with_no_time_each_part_gets_further_and_the_last_is_the_whole():
    game = GAMES["three-hills"]
    start, moves = careless_game(game, 100001, 10)
    whole, parts = reckon(game, start, moves, inf), [reckon(game, start, moves, 0)]
    while not parts[-1].is_whole:
        parts.append(reckon(game, start, moves, 0, parts[-1].notes))
    assert [len(part.notes) for part in parts] == list(range(1, len(whole.notes) + 1))
    assert all(part.chances == whole.chances[: len(part.chances)] for part in parts)
    assert parts[-1] == whole


def test_the_first_bad_move_is_the_one_refused():
    with pytest.raises(IllegalMove) as raised:
        reckon(GOLF, opening(GOLF, 1), "draw redeal nonsense", inf)
    assert raised.value.index == 1
