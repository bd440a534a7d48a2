from dataclasses import replace
from random import Random
from statistics import fmean

import pytest
from click.testing import CliRunner

from benchmarks import train_spider
from games.careful import careful_player, play_carefully
from games.careful.spider.learning import Learner, first_guess
from games.careful.spider.planner import Planner, Rehearsal
from games.careful.spider.weights import STAGES, learned_weights, load_weights, no_weights
from games.catalog import GAMES
from games.engine import replay, verify_win
from games.moves import DRAW, shift
from games.sight import sight_of
from tests.games.tables import opening, table

ONE, TWO, FOUR = (GAMES[f"spider-{suits}"] for suits in ("one", "two", "four"))
ROW = "2H 3H 4H 5H 6H 7H 8H 9H TH JH |"


def crowded(**piles):
    """Kings, which go nowhere, fill the columns that are not named."""
    return table(TWO, **dict.fromkeys(TWO.tableau, "KS") | piles)


def plan_for(position):
    return list(careful_player(TWO).plan(sight_of(position)))


def rehearsed_share(weights, games):
    sight, dice = sight_of(opening(TWO, 1)), Random(1)
    return fmean(Planner(TWO, sight, weights).rehearse(dice, 40, 400).won for _ in range(games))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "least", "count"), [(ONE, 8, 12), (TWO, 15, 30), (FOUR, 2, 12)], ids=["1", "2", "4"]
)
def test_it_wins_a_good_share(game, least, count):
    deals = [opening(game, seed) for seed in range(count)]
    wins = [(deal, played) for deal in deals if (played := play_carefully(game, deal)).won]
    assert len(wins) >= least
    for deal, played in wins:
        verify_win(game, deal, played.moves)


def test_it_builds_in_suit_where_it_has_the_choice():
    position = crowded(t1="2S 3H | 7H", t2="8S", t3="8H")
    assert plan_for(position) == [shift("t1", "t3", 1)]
    player, sight = careful_player(TWO), sight_of(position)
    in_suit, off_suit = (player.chance(sight, shift("t1", target, 1)) for target in ("t3", "t2"))
    assert 0 < off_suit < in_suit < 1


def test_it_digs_through_several_runs_and_stops_at_the_card_that_shows():
    position = crowded(t1="2S 3H | 9H 4S", t2="5H", t3="TS")
    assert plan_for(position) == [shift("t1", "t2", 1), shift("t1", "t3", 1)]


def test_it_fills_a_space_so_that_it_can_draw():
    position = crowded(t1="", t2="9S 4H", s=ROW)
    assert plan_for(position) == [shift("t2", "t1", 1), DRAW]


def test_it_keeps_back_a_run_whose_cards_the_next_row_needs():
    position = table(TWO, t1="KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", t2="2H 3H | AS", s=ROW)

    assert not replay(TWO, position, plan_for(position)).piles["f1"].cards


def test_it_gives_up_where_the_moves_only_go_to_and_fro():
    position = crowded(t1="2S 3H | 8S 7H", t2="8S")
    assert (plan_for(position), careful_player(TWO).chance(sight_of(position))) == ([], 0)


def test_more_suits_give_less_chance():
    one, two, four = (
        fmean(careful_player(game).chance(sight_of(opening(game, seed))) for seed in range(10))
        for game in (ONE, TWO, FOUR)
    )
    assert 1 > one > two > four > 0


def test_it_plays_a_longer_stock_than_it_learned_on():
    game = replace(TWO, rows_in_stock=7)
    assert play_carefully(game, opening(game, 1)).moves.count(DRAW) == 7


@pytest.mark.slow
def test_the_learned_weights_win_more_than_the_first_guess():
    assert rehearsed_share(learned_weights(), 500) > rehearsed_share(first_guess(), 500) + 0.04


def test_a_result_teaches_the_tables_that_led_to_it():
    weights = no_weights()
    learner = Learner(weights, Random(0))
    learner.learn(Rehearsal([(2, [1]), (0, [2])], won=True), pace=1)
    learner.learn(Rehearsal([(2, [3]), (0, [4])], won=False), pace=1)
    unused, *won, early_loss, late_loss = (weights[feature * STAGES] for feature in range(5))
    assert max(early_loss, late_loss) < unused == 0 < min(won)


def test_training_repeats_and_writes_what_the_player_reads(tmp_path):
    paths = tmp_path / "one", tmp_path / "other"
    for path in paths:
        assert CliRunner().invoke(train_spider.main, f"--games=6 --output={path}").exit_code == 0
    assert load_weights(paths[0]) == load_weights(paths[1]) != first_guess()
