"""The arithmetic of a streak. Each letter is a date: Won, Due, Pardoned, or . for no win."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from results.streaks import follow_streak

WEEK = "W" * 7


def follow(letters, **options):
    days = {date.fromordinal(number): letter for number, letter in enumerate(letters, start=1)}
    won, due, pardoned = ({day for day in days if days[day] == kind} for kind in "WDP")
    streak = follow_streak(days, won=won, due=due, pardoned=pardoned, **options)
    return streak.current, streak.best, streak.freezes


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
    assert follow(WEEK + ".W", most_freezes=0) == (1, 7, 0)


@given(st.text("WWWWWDP.", max_size=60))
def test_due_and_pardoned_dates_neither_add_nor_break(letters):
    assert follow(letters) == follow(letters.replace("D", "").replace("P", ""))
