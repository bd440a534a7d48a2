from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from games.careful import careful_player, play_carefully
from games.careful.klondike.hindsight import Hindsight
from games.careful.klondike.reveals import Reveals
from games.catalog import GAMES
from games.engine import play, replay
from games.moves import DRAW
from games.sight import sight_of
from games.solvers import Budget, solve
from games.solvers.klondike.scribe import KlondikeScribe
from games.solvers.meter import Meter
from games.table import STOCK
from tests.games.tables import SMALL, opening

ALLEYS, TURN_THREE = GAMES["seven-alleys"], GAMES["klondike-three"]
both_turns = pytest.mark.parametrize("game", [ALLEYS, TURN_THREE], ids=["one", "three"])


def sights_of_a_first_way(game, seed):
    """With the stock seen, as a game goes that always takes the nearest reveal."""
    position = opening(game, seed)
    while position.piles[STOCK].cards:
        position = play(game, position, DRAW)
    while not (sight := sight_of(position)).is_whole:
        lines = lines_to_reveals(game, sight)
        yield sight, lines
        if not lines:
            return
        position = replay(game, position, lines[0])


def lines_to_reveals(game, sight):
    ways = Reveals(Meter(Budget()), game, sight.table).ways(20)
    return [KlondikeScribe(game, sight.table).write(way.steps) for way in ways]


@both_turns
def test_each_way_shows_one_card_with_its_last_move(game):
    checked = 0
    for seed in range(6):
        for sight, lines in sights_of_a_first_way(game, seed):
            for line in lines:
                before = replay(game, sight.table, line[:-1])
                assert sight_of(before).unseen == sight.unseen
                after = sight_of(play(game, before, line[-1]))
                assert len(after.unseen_cards) == len(sight.unseen_cards) - 1
                checked += 1
    assert checked > 100


@both_turns
def test_it_gives_up_only_where_no_order_of_the_unseen_cards_wins(game):
    ends = [list(sights_of_a_first_way(game, seed))[-1] for seed in range(16)]
    stuck = [sight for sight, lines in ends if not lines]
    tables = [
        sight.supposing(Random(seed).sample(sight.unseen_cards, len(sight.unseen_cards)))
        for sight in stuck
        for seed in range(10)
    ]
    assert {solve(game, one, SMALL, first=True).winnable for one in tables} == {False}
    assert {careful_player(game).chance(sight) for sight in stuck} == {0}


def test_the_samples_are_won_nearly_as_often_as_the_solver_wins_every_order():
    """The search is cut short, so it may miss a win. It must never invent one."""
    shares, missed = [], []
    for seed in range(60):
        for sight, _ in sights_of_a_first_way(ALLEYS, seed):
            if len(unseen := sight.unseen_cards) == 4:
                tables = [sight.supposing(order) for order in permutations(unseen)]
                exact = sum(solve(ALLEYS, one, SMALL, first=True).winnable for one in tables) / 24
                search = Hindsight(Meter(Budget()), ALLEYS, sight.table, unseen)
                shares.append(exact)
                missed.append(exact - search.tally(range(600)).wins / 600)
    assert any(0.1 < share < 0.9 for share in shares)
    assert min(missed) > -0.07
    assert fmean(missed) < 0.02


def test_it_wins_most_deals_of_seven_alleys():
    assert sum(play_carefully(ALLEYS, opening(ALLEYS, seed)).won for seed in range(30)) >= 17
