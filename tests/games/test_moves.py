import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.errors import UnreadableMove
from games.moves import parse_move, split_moves


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("DRAW", "draw"),
        (" Redeal ", "redeal"),
        ("T1-T4:3", "t1-t4:3"),
        ("t1-t4:1", "t1-t4"),
        ("fh-t2", "fh-t2"),
        ("t27+t22", "t22+t27"),
        ("t10+t9", "t9+t10"),
        ("w+s", "s+w"),
    ],
)
def test_a_move_has_one_written_form(typed, written):
    assert str(parse_move(typed)) == written


@pytest.mark.parametrize(
    "text", ["", "t1", "t1-", "t1-t2:0", "t1-t2:-1", "t1+t2:2", "f-t1", "t1-fh", "t١-w", "x" * 999]
)
def test_an_unreadable_move_is_refused_with_its_index(text):
    with pytest.raises(UnreadableMove) as raised:
        parse_move(text, 7)
    assert raised.value.index == 7
    assert len(str(raised.value)) < 120


def test_spaces_commas_and_line_ends_separate_moves():
    text = "\ufeffdraw, t1-w\r\n\r\nt2-w,,\tdraw\u00a0redeal\n"
    assert split_moves(text) == ["draw", "t1-w", "t2-w", "draw", "redeal"]
    assert split_moves('["draw", "t1-w"]') == ["draw", "t1-w"]


@given(st.text("tcfswh0123-+: ", max_size=9) | st.text())
def test_any_text_is_either_unreadable_or_reads_back(text):
    try:
        move = parse_move(text)
    except UnreadableMove:
        return
    assert parse_move(str(move)) == move
