import pytest

from games.catalog import GAMES
from games.engine import replay, status
from games.shuffle import shuffle
from tests.games.tables import offered, opening, refusal, table

HILLSIDE, MARINA, HILLS = (GAMES[s] for s in ("hillside-steps", "marina-golf", "three-hills"))


@pytest.mark.parametrize(
    ("game", "card", "waste", "fits"),
    [
        (HILLSIDE, "CB", "RS", True),
        (HILLSIDE, "AB", "RS", False),
        (HILLSIDE, "RB", "AS", False),
        (HILLSIDE, "7B", "FS", True),
        (HILLSIDE, "FB", "7S", True),
        (HILLSIDE, "7B", "7S", False),
        (MARINA, "QH", "KS", True),
        (MARINA, "AH", "KS", False),
        (HILLS, "AH", "KS", True),
        (HILLS, "KH", "AS", True),
        (HILLS, "2H", "KS", False),
    ],
)
def test_which_ranks_are_neighbours(game, card, waste, fits):
    assert ("t1-w" in offered(game, table(game, t1=card, w=waste))) is fits


def test_an_empty_stock_with_a_play_left_is_not_stuck():
    position = table(HILLSIDE, t1="RB 4C", w="5S")
    assert status(HILLSIDE, position) == "playing"
    assert status(HILLSIDE, replay(HILLSIDE, position, "t1-w")) == "stuck"


def test_a_draw_is_allowed_while_a_card_fits_and_there_is_one_pass():
    position = table(MARINA, t1="4C", s="9H |", w="5S")
    assert offered(MARINA, position) == {"t1-w", "draw"}
    assert "only one pass" in refusal(MARINA, position, "draw redeal")


def test_dealing_goes_row_by_row_then_the_waste_then_the_stock():
    deck, position = shuffle(HILLSIDE, "1"), opening(HILLSIDE, 1)
    assert position.piles["t2"].cards == deck[1:25:5]
    assert replay(HILLSIDE, position, ["draw"] * 14).piles["w"].cards == deck[25:]


def test_which_places_cover_which_in_three_hills():
    left = {1: 4, 2: 6, 3: 8, 4: 10, 5: 11, 6: 13, 7: 14, 8: 16, 9: 17}
    left |= {place: place + 9 for place in range(10, 19)}
    covered = {name: covers for name, covers in HILLS.layout.covers.items() if covers}
    assert covered == {f"t{place}": (f"t{n}", f"t{n + 1}") for place, n in left.items()}


def test_a_hill_card_turns_up_when_both_its_covers_have_gone():
    position = table(HILLS, t1="5H |", t4="4C", t5="4D", s="3S |", w="3H")
    assert "face down" in refusal(HILLS, position, "t4-w t1-w")
    assert status(HILLS, replay(HILLS, position, "t4-w draw t5-w t1-w")) == "won"
