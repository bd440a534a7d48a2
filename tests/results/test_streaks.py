"""The arithmetic of a streak. Each letter is a date: Won, Due, Pardoned, or . for no win."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from results import streaks
from tests.results.counting import count

WEEK = "W" * 7
MARKS = str.maketrans("WDP.", streaks.WON + streaks.DUE + streaks.PARDONED + streaks.UNWON)


def follow(letters):
    return streaks.follow_streak(letters.translate(MARKS))[:3]


@pytest.mark.parametrize(
    ("letters", "current_best_freezes"),
    [
        ("", (0, 0, 0)),
        ("WWW.W", (1, 3, 0)),
        ("WWD", (2, 2, 0)),
        ("WWDW", (3, 3, 0)),
        ("WWPPW", (3, 3, 0)),
        ("WWWWWW", (6, 6, 0)),
        (WEEK, (7, 7, 1)),
        (WEEK + ".", (7, 7, 0)),
        (WEEK + ".W", (8, 8, 0)),
        (WEEK + "..W", (1, 7, 0)),
        (WEEK + "PW", (8, 8, 1)),
        (WEEK + "." + WEEK, (14, 14, 1)),
        (WEEK * 4, (28, 28, 2)),
        (WEEK * 4 + "...", (0, 28, 0)),
        ("WWWW.WWW", (3, 4, 0)),
    ],
)
def test_wins_freezes_and_pardons(letters, current_best_freezes):
    assert follow(letters) == current_best_freezes


def test_a_streak_without_freezes():
    assert streaks.follow_without_freezes((WEEK + ".W").translate(MARKS)) == (1, 7)


@given(st.text("WWWWWDP.", max_size=60))
def test_due_and_pardoned_dates_neither_add_nor_break(letters):
    assert follow(letters) == follow(letters.replace("D", "").replace("P", ""))


@given(st.lists(st.sampled_from([*"WDP.", "WWW", WEEK]), max_size=30).map("".join))
def test_whole_runs_count_as_their_dates_do_one_by_one(letters):
    marks = letters.translate(MARKS)
    states = [streaks.STATE_OF[mark] for mark in marks]
    streak = streaks.follow_streak(marks)
    assert (streak[:3], [streaks.STATE_OF[mark] for mark in streak.marks]) == count(states)
    assert streaks.follow_without_freezes(marks) == count(states, most_freezes=0)[0][:2]
