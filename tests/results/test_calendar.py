"""One story of a player's dates, whichever route tells it."""

from datetime import date

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from deals.calendar import dates_from
from games.catalog import DAILY_GAMES
from results.calendar import day_of
from results.models import Pardon
from results.record import Record
from tests.clients import problem
from tests.results.dailies import win

SLUGS = [game.slug for game in DAILY_GAMES]


def march(day):
    return date(2027, 3, day)


def win_daily(player, clock, first, last):
    for day in dates_from(march(first), march(last)):
        clock(f"{day} 20:00")
        win(player, day)


def days_of(player, query=""):
    return {int(day.pop("date")[-2:]): day for day in player.read(f"me/calendar?{query}")["days"]}


def queries_for(player, route):
    with CaptureQueriesContext(connection) as queries:
        player.read(route)
    return len(queries)


def test_a_win_sent_on_time_the_next_morning_belongs_to_its_deals_date(player, clock):
    clock("2027-03-11 08:00")
    win(player, march(10))
    assert days_of(player) == {
        10: {"state": "won", "games": SLUGS[:1], "crown": False, "late_games": []},
        11: {"state": "due", "games": [], "crown": False, "late_games": []},
    }


def test_a_late_win_is_told_and_changes_no_state(player, clock):
    win_daily(player, clock, 3, 9)
    Pardon.objects.create(first_date=march(11), last_date=march(11))
    clock("2027-03-14 14:00")
    for day in (1, 9, 10, 11, 12):
        win(player, march(day), SLUGS[1])

    days = days_of(player)
    late = {day: row["state"] for day, row in days.items() if row["late_games"] == [SLUGS[1]]}
    assert late == {1: "missed", 9: "won", 10: "frozen", 11: "pardoned", 12: "missed"}
    assert list(days) == [1, *range(3, 15)]
    assert list(days_of(player, "first_date=2027-03-02&last_date=2027-03-04")) == [3, 4]

    assert player.read("me/streaks")["late"] == [str(march(day)) for day in (1, 10, 11, 12)]
    assert player.read("me/streaks?days=4")["late"] == [str(march(day)) for day in (11, 12)]
    rows = player.read("me/calendar")["days"][1:]
    shared = [{name: row[name] for name in row if name != "late_games"} for row in rows]
    assert player.read("me/streaks")["calendar"] == shared


def test_a_crown_takes_all_seven_on_time(player, clock):
    for slug in SLUGS[:6]:
        win(player, march(10), slug), win(player, march(11), slug)
    clock("2027-03-11 12:00")
    win(player, march(10), SLUGS[6]), win(player, march(11), SLUGS[6])
    assert [day["crown"] for day in days_of(player).values()] == [False, True]
    assert [day["crown"] for day in player.read("me/streaks")["calendar"]] == [False, True]


def test_a_date_outside_the_streaks_calendar_is_due_or_missed(player, clock):
    clock("2027-03-10 11:00")
    record = Record(Player.objects.get(pk=player.id), timezone.now())
    days = [date.min, march(8), march(9), march(11)]
    assert [day_of(record, day).state for day in days] == ["missed", "missed", "due", "due"]


def test_a_long_range_costs_no_more_queries_and_an_unbroken_streak_none(player, clock):
    win_daily(player, clock, 1, 3)
    win_daily(player, clock, 6, 15)
    short = "me/calendar?first_date=2027-03-15"
    assert queries_for(player, "me/calendar") == queries_for(player, short)
    assert queries_for(player, "me/streaks?days=9") < queries_for(player, "me/streaks?days=12")


def test_any_range_is_answered_and_what_is_no_date_is_refused(player):
    assert list(days_of(player, "first_date=0001-01-01&last_date=9999-12-31")) == [10]
    assert days_of(player, "first_date=9999-12-31&last_date=0001-01-01") == {}
    assert player.read(f"me/streaks?days={10**30}")["late"] == []
    problem(player.get("me/calendar?first_date=2027-02-30"), 400, "invalid")
