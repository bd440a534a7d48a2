"""One date in full. The stand-in dailies have a par of 1."""

from datetime import date

import pytest
from django.utils import timezone

from accounts.models import Player
from deals.models import Daily
from games.catalog import DAILY_GAMES
from results.attempts import mark_assisted
from results.models import Pardon
from tests.clients import problem
from tests.results.dailies import daily, win

TODAY = date(2027, 3, 10)
SLUGS = [game.slug for game in DAILY_GAMES]


def test_a_day_is_told_game_by_game_and_shared_as_a_grid(stranger, player, settings):
    settings.SITE_URL = "https://pazienza.test"
    win(player, TODAY, SLUGS[0])
    win(player, TODAY, SLUGS[1], moves=44)
    mark_assisted(Player.objects.get(pk=player.id), daily(TODAY, SLUGS[3]), timezone.now())
    win(player, TODAY, SLUGS[3])
    win(stranger.sign_up(), TODAY, SLUGS[2])

    day = player.read("me/days/today")
    games = day.pop("games")
    assert day == {
        "date": "2027-03-10",
        "state": "won",
        "won": 3,
        "crown": False,
        "share": "Pazienza · 2027-03-10 · 3/7\n🟩🟨⬜🟦⬜⬜⬜\n🔥 1 day in a row\nhttps://pazienza.test",
    }
    assert list(games[0]) == ["game", "won", "on_time", "move_count", "par", "assisted"]
    assert [tuple(game.values()) for game in games[:4]] == [
        (SLUGS[0], True, True, 1, 1, False),
        (SLUGS[1], True, True, 44, 1, False),
        (SLUGS[2], False, False, None, 1, False),
        (SLUGS[3], True, True, 1, 1, True),
    ]


@pytest.mark.parametrize(("last_win_at", "crown"), [("11:59", True), ("12:00", False)])
def test_the_crown_takes_all_seven_before_the_deadline(player, clock, last_win_at, crown):
    for slug in SLUGS[:-1]:
        win(player, TODAY, slug)
    assert player.read("me/days/today")["crown"] is False
    clock(f"2027-03-11 {last_win_at}")
    win(player, TODAY, SLUGS[-1])
    day = player.read(f"me/days/{TODAY}")
    assert (day["won"], day["crown"], day["games"][-1]["on_time"]) == (7, crown, crown)
    assert ("👑" in day["share"]) is crown


def test_a_better_line_after_the_deadline_is_shown_and_the_win_stays_on_time(player, clock):
    win(player, TODAY, moves=9)
    clock("2027-03-11 18:00")
    win(player, TODAY, moves=1)
    day = player.read(f"me/days/{TODAY}")
    assert (day["games"][0]["move_count"], day["games"][0]["on_time"]) == (1, True)
    assert day["share"] == "Pazienza · 2027-03-10 · 1/7\n🟩⬜⬜⬜⬜⬜⬜\nhttp://testserver"


def test_every_state_is_the_calendars_whether_or_not_the_date_has_deals(player, clock):
    Pardon.objects.create(first_date=date(2027, 3, 9), last_date=date(2027, 3, 9))
    for number in range(1, 8):
        clock(f"2027-03-0{number} 20:00")
        win(player, date(2027, 3, number))
    clock("2027-03-11 20:00")
    win(player, date(2027, 3, 8))
    calendar = {day["date"]: day["state"] for day in player.read("me/streaks")["calendar"]}
    assert list(calendar.values())[6:] == ["won", "frozen", "pardoned", "missed", "due"]
    assert {day: player.read(f"me/days/{day}")["state"] for day in calendar} == calendar
    assert player.read("me/days/2027-03-08")["won"] == 1


def test_today_is_the_players_own_and_asking_deals_nothing(stranger):
    day = stranger.sign_up(timezone="Pacific/Auckland").read("me/days/today")
    assert (day["date"], day["state"], day["won"]) == ("2027-03-11", "due", 0)
    assert [(game["game"], game["par"]) for game in day["games"]] == [(s, None) for s in SLUGS]
    assert not Daily.objects.exists()


@pytest.mark.parametrize("day", ["2026-01-01", "0001-01-01"])
def test_a_date_from_before_the_player_came_is_empty(player, day):
    told = player.read(f"me/days/{day}")
    assert (told["state"], told["won"], told["crown"]) == ("missed", 0, False)


@pytest.mark.parametrize("day", ["2027-03-12", "9999-12-31", "2027-02-30", "yesterday"])
def test_a_date_that_has_not_opened_or_is_none_is_not_found(player, day):
    daily(date(2027, 3, 12), SLUGS[0])
    problem(player.get(f"me/days/{day}"), 404, "not_found")
