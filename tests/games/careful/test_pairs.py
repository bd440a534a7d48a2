from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

from games.careful import careful_player, play_carefully
from games.careful.pairs.hindsight import Hindsight
from games.catalog import GAMES
from games.engine import replay, verify_win
from games.moves import DRAW, pair
from games.sight import sight_of
from games.solvers import Budget, Solved, Unknown, solve
from tests.games.solvers.reference import fewest_moves
from tests.games.tables import SMALL, opening, table

THIRTEEN = GAMES["pyramid-thirteen"]


def seen(**piles):
    return sight_of(table(THIRTEEN, **piles))


def can_be_won(game, position):
    return solve(game, position, SMALL, first=True).winnable


def drawn_through(game, position):
    return replay(game, position, [DRAW] * len(position.piles["s"].cards))


@pytest.mark.parametrize("slug", ["volcano-eleven", "pyramid-thirteen"])
def test_it_wins_nearly_every_deal_that_can_be_won(slug):
    game = GAMES[slug]
    deals = [deal for seed in range(12) if can_be_won(game, deal := opening(game, seed))]
    wins = [(deal, played) for deal in deals if (played := play_carefully(game, deal)).won]
    assert len(wins) >= len(deals) - 1 >= 5
    for deal, played in wins:
        verify_win(game, deal, played.moves)


def test_it_wins_deals_that_are_lost_by_only_watching_the_first_pass():
    deals = [opening(THIRTEEN, seed) for seed in (31, 42, 53)]
    assert [can_be_won(THIRTEEN, drawn_through(THIRTEEN, deal)) for deal in deals] == [False] * 3
    assert all(play_carefully(THIRTEEN, deal).won for deal in deals)


def test_it_keeps_a_partner_for_the_card_that_has_no_other():
    """The 6 on top of the stock is the last that the summit can have."""
    sight = seen(t1="7C", t2="7D", t3="6D", s="2C 3C 4C | 6C")
    player = careful_player(THIRTEEN)
    assert list(player.plan(sight)) == [pair("t2", "t3"), pair("t1", "s")]
    assert player.chance(sight, pair("t2", "s")) == 0 < player.chance(sight, DRAW)


def test_it_gives_up_at_once_where_no_order_of_the_stock_wins():
    sight, player = seen(t1="7C", t2="6D", s="2C 3C 4C | 5C"), careful_player(THIRTEEN)
    assert (player.plan(sight), player.chance(sight)) == ((), 0)


def test_a_winning_move_is_certain_though_it_shows_a_card():
    sight, player = seen(t1="7C", s="2C 3C 4C | 6C"), careful_player(THIRTEEN)
    assert list(player.plan(sight)) == [pair("t1", "s")]
    assert player.chance(sight, DRAW) < player.chance(sight, pair("t1", "s")) == 1


def test_a_win_that_a_chance_cannot_wait_for_is_still_played():
    position = drawn_through(THIRTEEN, opening(THIRTEEN, 0))
    player = careful_player(THIRTEEN)
    player.budget = Budget(nodes=1)
    assert isinstance(solve(THIRTEEN, position, player.budget, first=True), Unknown)
    assert isinstance(solve(THIRTEEN, position, SMALL, first=True), Solved)
    assert 0 < player.chance(sight_of(position)) < 1
    verify_win(THIRTEEN, position, player.plan(sight_of(position)))


def test_the_samples_are_lost_as_often_as_the_orders_are():
    """The reference solves every order of the stock, with one pass left."""
    game = replace(THIRTEEN, passes=2)
    sight = seen(t1="7C", t2="8C", t4="9C", s="KC 6C 5C 4C 2C | 2D")
    orders = [sight.supposing(order) for order in permutations(sight.unseen_cards)]
    lost = fmean(fewest_moves(game, drawn_through(game, order)) is None for order in orders)
    assert 0.1 < lost < 0.9
    losses = Hindsight(game, sight.table, unseen=5).losses(2000, enough=2000)
    assert losses / 2000 == pytest.approx(lost, abs=0.04)
