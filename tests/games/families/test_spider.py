import pytest

from games.catalog import GAMES
from games.engine import replay
from games.shuffle import shuffle
from tests.games.tables import cards_on, offered, opening, refusal, table

SPIDER = GAMES["spider-four"]
FULL = dict.fromkeys(SPIDER.tableau, "9C")


def run(suit, ranks="KQJT98765432A"):
    return " ".join(rank + suit for rank in ranks)


@pytest.mark.parametrize(
    ("slug", "suits"),
    [("spider-one", "S" * 8), ("spider-two", "HS" * 4), ("spider-four", "CDHS" * 2)],
)
def test_the_ordered_deck(slug, suits):
    codes = [card.code for card in GAMES[slug].ordered_deck]
    assert codes == [rank + suit for suit in suits for rank in "A23456789TJQK"]


def test_the_deal_and_a_draw_go_from_left_to_right():
    deck, position = shuffle(SPIDER, "1"), replay(SPIDER, opening(SPIDER, 1), "draw")
    assert position.piles["t4"] == ((*deck[3:54:10], deck[57]), 5)
    assert position.piles["t5"] == ((*deck[4:54:10], deck[58]), 4)
    assert position.piles["s"] == (deck[:63:-1], 40)


@pytest.mark.parametrize("column", SPIDER.tableau)
def test_an_empty_column_takes_any_card_and_stops_the_draw(column):
    position = table(SPIDER, **FULL | {column: ""}, s="2D " * 10 + "|")
    assert offered(SPIDER, position) == {f"{name}-{column}" for name in FULL if name != column}
    assert f"every column has a card, and {column} is empty" in refusal(SPIDER, position, "draw")


def test_a_run_of_one_suit_moves_onto_any_suit():
    position = table(SPIDER, t1="7H 6S 5S", t2="7D", t3="8C")
    assert cards_on(replay(SPIDER, position, "t1-t2:2"), "t2") == "7D 6S 5S"
    assert "not a run of one suit" in refusal(SPIDER, position, "t1-t3:3")
    assert "not one below" in refusal(SPIDER, position, "t1-t3:2")


def test_a_finished_run_leaves_and_turns_the_card_under_it():
    position = table(SPIDER, t1=f"4D | {run('S', 'KQJT98765')}", t2=run("S", "432A"))
    after = replay(SPIDER, position, "t2-t1:4")
    assert (cards_on(after, "f1"), after.piles["t1"].hidden) == (run("S"), 0)
    assert (after.move_count, after.score) == (1, 599)
    assert "only move between columns" in refusal(SPIDER, after, "f1-t2")


def test_a_run_whose_king_is_face_down_neither_moves_nor_leaves():
    position = table(SPIDER, t1=f"KS | {run('S', 'QJT98765432')}", t2="AS")
    after = replay(SPIDER, position, "t2-t1")
    assert (cards_on(after, "t1"), cards_on(after, "f1")) == (run("S"), "")
    assert "fewer than 13 face-up cards" in refusal(SPIDER, after, "t1-t2:13")
    assert cards_on(replay(SPIDER, after, "t1-t2:12 t2-t1:12"), "f1") == run("S")


def test_a_draw_that_finishes_two_runs_removes_both():
    columns = FULL | {"t1": run("S")[:-3], "t10": run("H")[:-3]}
    after = replay(SPIDER, table(SPIDER, **columns, s=f"AH {'2D ' * 8} AS |"), "draw")
    assert [cards_on(after, name) for name in ("f1", "f2", "t1", "t10")] == [
        run("S"),
        run("H"),
        "",
        "",
    ]
    assert after.score == 699


def test_each_move_costs_a_point_down_to_zero():
    position, there_and_back = table(SPIDER, t1="5S"), ["t1-t2", "t2-t1"]
    assert replay(SPIDER, position, there_and_back * 10).score == 480
    assert replay(SPIDER, position, there_and_back * 300).score == 0
