import pytest

from games.catalog import GAMES
from tests.games.tables import offered, refusal, table

GAME = GAMES["two-balconies"]


def test_one_empty_cell_and_one_empty_column_move_four_onto_a_card_and_two_into_the_space():
    position = table(
        GAME, t1="7B 6C 5B 4C 3B", t2="7S", t3="FD", t4="RB", t5="RC", t6="RD", t7="RS", c1="CB"
    )
    assert {"t1-t2:4", "t1-t8:2"} <= offered(GAME, position)
    assert "room to move 4, not 5" in refusal(GAME, position, "t1-t3:5")
    assert "room to move 2, not 3" in refusal(GAME, position, "t1-t8:3")


@pytest.mark.parametrize("column", GAME.tableau)
def test_any_card_fills_any_empty_column(column):
    assert f"c1-{column}" in offered(GAME, table(GAME, c1="4B"))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("c1-c2", "from cell to cell"),
        ("t1-c1", "only one card"),
        ("t1-c2:2", "only one card"),
        ("fb-t2", "never come back"),
        ("t1-f", "its foundation needs the Ace"),
        ("t1-t3", "alternating colours"),
        ("t1-t4:3", "are not a run"),
        ("draw", "no stock"),
    ],
)
def test_what_is_refused_and_why(move, reason):
    position = table(GAME, t1="5S 4B 3C", t2="2D", t3="4D", c1="RS", fb="AB")
    assert reason in refusal(GAME, position, move)
