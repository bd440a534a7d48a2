import pytest

from games.catalog import GAMES
from games.engine import replay
from games.families.klondike import Klondike
from games.view import visible_piles
from tests.games.tables import cards_on, offered, refusal, table

ALLEYS = GAMES["seven-alleys"]
FAMILY = [game for game in GAMES.values() if isinstance(game, Klondike)]


@pytest.mark.parametrize("game", FAMILY, ids=lambda game: game.slug)
@pytest.mark.parametrize("column", ALLEYS.tableau)
def test_only_the_highest_rank_fills_an_empty_column(game, column):
    *_, queen, king = game.deck.ranks
    source = "t2" if column == "t1" else "t1"
    position = table(game, w=f"{queen}S", fs="AS", **{source: f"2D | {king}S {queen}D"})
    assert {move for move in offered(game, position) if f"-{column}" in move} == {
        f"{source}-{column}:2"
    }
    assert "fills an empty column" in refusal(game, position, f"w-{column}")


def test_part_of_a_run_moves_and_a_card_comes_back_from_its_foundation():
    position = table(ALLEYS, t1="RD | 5B 4C 3S", t2="5S", fd="AD 2D")
    assert cards_on(replay(ALLEYS, position, "t1-t2:2 fd-t2"), "t2") == "5S 4C 3S 2D"
    assert "fewer than 4 face-up cards" in refusal(ALLEYS, position, "t1-t2:4")


def test_an_uncovered_card_turns_over_and_nothing_goes_home_by_itself():
    after = replay(ALLEYS, table(ALLEYS, t1="RD AB | 4C", t2="5S"), "t1-t2")
    assert visible_piles(after)["t1"] == [None, "AB"]
    assert after.move_count == 1


def test_the_score_of_each_kind_of_move():
    position = table(ALLEYS, t1="RD | AB", t2="3S", s="7B 2C |")
    moves = ["t1-f", "draw", "w-t2", "fb-t2", "t2-f", "draw", "redeal"]
    scores = [replay(ALLEYS, position, moves[:count]).score for count in range(len(moves) + 1)]
    assert scores == [0, 15, 15, 20, 5, 15, 15, 0]


def test_turn_three_leaves_the_last_card_turned_on_top_and_turns_fewer_at_the_end():
    game = GAMES["klondike-three"]
    position = table(game, t1="9D", s="5S 4S 3S 2S AS |")
    assert cards_on(replay(game, position, "draw"), "w") == "AS 2S 3S"
    assert cards_on(replay(game, position, "draw draw"), "w") == "AS 2S 3S 4S 5S"
    assert replay(game, position, "draw draw redeal").piles == position.piles


@pytest.mark.parametrize(
    ("slug", "scores"), [("klondike", [150, 50, 0, 0]), ("klondike-three", [250, 250, 230, 210])]
)
def test_what_each_redeal_costs(slug, scores):
    position = table(GAMES[slug], t1="9D", s="5S |")._replace(score=250)
    assert [replay(GAMES[slug], position, "draw redeal " * n).score for n in (1, 2, 3, 4)] == scores


@pytest.mark.parametrize("game", FAMILY, ids=lambda game: game.slug)
@pytest.mark.parametrize("score", [0, 10, 200])
@pytest.mark.parametrize(
    "cycle", ["fs-t1 t1-f", "t3-t2 t2-t3", "draw redeal", "fs-t1 fd-t1 t1-f t1-f draw redeal"]
)
def test_ten_rounds_of_a_cycle_score_no_more_than_one(game, score, cycle):
    other_red = game.deck.red_suits.replace("D", "")
    position = table(game, t1="3D", t2="6D", t3=f"6{other_red} 5S", fs="AS 2S", fd="AD", s="7S |")
    once, ten = (replay(game, position._replace(score=score), f"{cycle} " * n) for n in (1, 10))
    assert once.piles == ten.piles == position.piles
    assert ten.score <= once.score
