import pytest

from games.catalog import GAMES
from games.moves import parse_move
from games.take_backs import can_take_back
from tests.games.tables import table


@pytest.mark.parametrize(
    ("slug", "piles", "move", "can"),
    [
        ("klondike", {"t1": "8S 7H", "t2": "8C"}, "t1-t2", True),
        ("klondike", {"t1": "8S | 7H", "t2": "8C"}, "t1-t2", False),
        ("klondike", {"t1": "2S AH"}, "t1-f", True),
        ("klondike", {"t1": "5S AH"}, "t1-f", False),
        ("klondike", {"t1": "2S", "fh": "AH"}, "fh-t1", True),
        ("klondike", {"t1": "8S", "w": "7H"}, "w-t1", False),
        ("klondike", {"t1": "8S", "w": "7H", "s": "2C |"}, "draw", True),
        ("klondike-three", {"t1": "8S", "w": "4D 5D 6D", "s": "2C |"}, "draw", True),
        ("klondike-three", {"t1": "8S", "w": "4D 5D", "s": "2C |"}, "draw", False),
        ("klondike-three", {"t1": "8S", "w": "4D 5D"}, "redeal", True),
        ("two-balconies", {"t1": "5B 4C"}, "t1-c1", True),
        ("two-balconies", {"t1": "2B AC"}, "t1-f", False),
        ("spider-two", {"t1": "8S 7H", "t2": "8H"}, "t1-t2", True),
        ("spider-two", {"t1": "9S 7H", "t2": "8H"}, "t1-t2", False),
        ("marina-golf", {"t1": "8S 6C", "w": "7H"}, "t1-w", False),
        ("marina-golf", {"t1": "8S", "w": "7H", "s": "2C |"}, "draw", False),
        ("pyramid-thirteen", {"t1": "8S", "t2": "KC"}, "t2-f", False),
    ],
)
def test_a_move_can_be_taken_back_only_if_the_same_table_can_be_had_again(slug, piles, move, can):
    game = GAMES[slug]
    assert can_take_back(game, table(game, **piles), parse_move(move)) is can
