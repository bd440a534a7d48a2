from games.catalog import GAMES
from games.engine import replay, status
from games.view import visible_piles
from tests.games.tables import cards_on, offered, refusal, table

PYRAMID, VOLCANO = GAMES["pyramid-thirteen"], GAMES["volcano-eleven"]


def test_a_half_covered_king_stays():
    position = table(PYRAMID, t1="KS", t3="KH")
    assert refusal(PYRAMID, position, "t1-f") == "t1-f: the King of Spades is still covered"
    assert status(PYRAMID, replay(PYRAMID, position, "t3-f t1-f")) == "won"


def test_no_card_pairs_with_itself_or_with_its_cover():
    position = table(PYRAMID, t1="6S", t2="7H", w="7C 6C")
    assert "two different piles" in refusal(PYRAMID, position, "t2+t2")
    assert "two different piles" in refusal(PYRAMID, position, "w+w")
    assert "still covered" in refusal(PYRAMID, position, "t1+t2")


def test_the_last_waste_card_is_playable_in_the_last_pass():
    position = table(PYRAMID, t1="6S", w="7C")._replace(redeals=2)
    assert offered(PYRAMID, position) == {"t1+w"}
    assert status(PYRAMID, replay(PYRAMID, position, "w+t1")) == "won"


def test_the_stock_shows_its_top_card_which_pairs_with_the_waste():
    position = table(PYRAMID, t1="2S", s="9D KD | 6C", w="7C")
    after = replay(PYRAMID, position, "s+w")
    assert visible_piles(after)["s"] == [None, "KD"]
    assert cards_on(replay(PYRAMID, after, "s-f"), "s") == "9D"


def test_the_waste_turns_over_unshuffled_and_only_twice():
    position = table(PYRAMID, t1="2S", s="9D | 6C")
    a_pass = "draw draw redeal "
    assert replay(PYRAMID, position, a_pass * 2).piles == position.piles
    assert "only 3 passes" in refusal(PYRAMID, position, a_pass * 3)
    assert "still has cards" in refusal(PYRAMID, position, "draw redeal")


def test_nothing_leaves_the_volcano_alone():
    position = table(VOLCANO, t2="RS", t3="AB")
    assert "needs a partner to make 11" in refusal(VOLCANO, position, "t2-f")
    assert offered(VOLCANO, position) == {"t2+t3"}
