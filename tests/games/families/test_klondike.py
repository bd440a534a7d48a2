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
