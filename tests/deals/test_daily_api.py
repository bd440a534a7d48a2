from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import datetime, timedelta
from itertools import islice
from threading import Event
from zoneinfo import ZoneInfo

import pytest

from deals.models import Daily
from deals.reserve import add_to_reserve
from games.catalog import DAILY_GAMES, GAMES
from games.shuffle import shuffle
from tests.clients import QUICK_GAME, Caller, answer, at_once, problem

pytestmark = pytest.mark.usefixtures("hasty_solver")


def test_with_no_worker_and_no_reserve_the_day_is_still_served(stranger):
    day = stranger.read("daily")
    assert (day["date"], day["closes_at"]) == ("2027-03-10", "2027-03-12T00:00:00Z")
    assert [deal["game"] for deal in day["deals"]] == [game.slug for game in DAILY_GAMES]
    for deal in day["deals"]:
        assert (deal["winnable"], deal["date"]) == (True, "2027-03-10")
        assert deal["deck"] == [card.code for card in shuffle(GAMES[deal["game"]], deal["seed"])]
        assert deal == stranger.read(f"deals/{deal['id']}") == stranger.daily(game=deal["game"])
    assert stranger.read("daily/today") == stranger.read("daily/2027-03-10") == day


def test_dealing_on_request_is_bounded(stranger, monkeypatch):
    monkeypatch.setattr("deals.schedule.LONGEST_WAIT", 0)
    response = stranger.get("daily")
    problem(response, 503, "deals_not_ready")
    assert int(response["Retry-After"]) > 0


def test_while_one_request_deals_two_wait_and_the_others_are_refused(transactional_db, monkeypatch):
    solving, go_on, route = Event(), Event(), f"daily/today/{QUICK_GAME}"

    def held_up(*arguments):
        solving.set()
        go_on.wait()
        return add_to_reserve(*arguments)

    monkeypatch.setattr("deals.schedule.add_to_reserve", held_up)
    monkeypatch.setattr("deals.schedule.LONGEST_WAIT", 600)
    monkeypatch.setattr("deals.schedule.LONGEST_WAIT_FOR_DEALER", 600)
    with ThreadPoolExecutor(11) as pool:
        try:
            first = pool.submit(at_once, Caller().daily)
            assert solving.wait(60)
            crowd = [pool.submit(at_once, lambda: Caller().get(route)) for _ in range(10)]
            refused = list(islice(as_completed(crowd, timeout=60), 8))
            for request in refused:
                problem(*request.result(), 503, "deals_not_ready")
        finally:
            go_on.set()
    assert first.result() == [Caller().daily()]
    assert [answer(*request.result()) for request in {*crowd} - {*refused}] == first.result() * 2


def test_today_is_the_asked_zones_then_the_players_then_utcs(stranger):
    islander = stranger.sign_up(timezone="Pacific/Kiritimati")
    assert stranger.daily()["date"] == "2027-03-10"
    assert islander.daily()["date"] == "2027-03-11"
    assert islander.read("daily/today/three-hills?tz=Etc/GMT+12") == stranger.daily()


@pytest.mark.parametrize(
    ("zone", "midnight_in_utc"),
    [
        ("Asia/Kolkata", "2027-03-10 18:30"),
        ("Asia/Kathmandu", "2027-03-10 18:15"),
        ("Australia/Lord_Howe", "2027-03-10 13:00"),
        ("Pacific/Kiritimati", "2027-03-10 10:00"),
    ],
)
def test_each_zone_rolls_over_at_its_own_midnight(stranger, clock, zone, midnight_in_utc):
    midnight = datetime.fromisoformat(midnight_in_utc)
    clock(midnight - timedelta(seconds=1))
    day = stranger.read(f"daily?tz={zone}")
    assert day["date"] == "2027-03-10"
    assert datetime.fromisoformat(day["next_at"]) == datetime.fromisoformat(f"{midnight}Z")
    clock(midnight)
    assert stranger.read(f"daily/today/three-hills?tz={zone}")["date"] == "2027-03-11"


@pytest.mark.parametrize(
    ("zone", "date", "next_at"),
    [
        ("Europe/Rome", "2027-03-28", "2027-03-29T00:00:00+02:00"),
        ("America/New_York", "2027-11-07", "2027-11-08T00:00:00-05:00"),
        ("Australia/Sydney", "2027-04-04", "2027-04-05T00:00:00+10:00"),
        ("America/Santiago", "2027-09-04", "2027-09-05T01:00:00-03:00"),  # it has no 00:00
    ],
)
def test_next_at_is_local_midnight_when_the_clocks_change(stranger, clock, zone, date, next_at):
    clock(f"{date} 00:30", ZoneInfo(zone))
    assert stranger.read(f"daily?tz={zone}")["next_at"] == next_at


def test_past_dates_are_the_archive_and_are_never_dealt_after_the_fact(stranger, clock):
    deal = stranger.daily()
    clock("2028-01-01")
    assert stranger.read("daily/2027-03-10")["deals"] == [deal]
    problem(stranger.get("daily/2027-03-11"), 404, "not_found")
    assert Daily.objects.count() == 1


@pytest.mark.parametrize("date", ["2027-02-30", "yesterday", "0001-01-01", "9999-12-31", "%00"])
def test_a_date_without_deals_is_not_found(stranger, date):
    problem(stranger.get(f"daily/{date}"), 404, "not_found")
    problem(stranger.get(f"daily/{date}/three-hills"), 404, "not_found")


def test_a_bad_zone_or_game_is_named(stranger):
    assert "'Rome'" in problem(stranger.get("daily?tz=Rome"), 400, "invalid")["detail"]
    problem(stranger.get("daily/today/golf"), 404, "unknown_game")


@pytest.mark.parametrize("slash", ["", "/"])
def test_ready_means_that_today_has_its_deals(stranger, client, slash):
    answer(client.get(f"/healthz{slash}", HTTP_HOST="192.0.2.1"))
    assert "2027-03-10" in problem(client.get(f"/readyz{slash}"), 503, "not_ready")["detail"]
    stranger.read("daily")
    answer(client.get(f"/readyz{slash}", HTTP_HOST="192.0.2.1"))


def test_today_is_cached_until_the_callers_midnight_and_not_a_second_longer(
    stranger, clock, django_assert_num_queries
):
    roman = stranger.sign_up(timezone="Europe/Rome")
    clock("2027-03-10 22:59:58")
    anyone, own = stranger.get("daily"), roman.get("daily")
    assert (anyone["Cache-Control"], own["Cache-Control"]) == (
        "public, max-age=3602",
        "private, max-age=2",
    )
    assert "Authorization" in anyone["Vary"]
    with django_assert_num_queries(0):
        assert stranger.get("daily").content == anyone.content
        assert stranger.get("daily", HTTP_IF_NONE_MATCH=anyone["ETag"]).status_code == 304
    clock("2027-03-10 23:00")
    assert answer(roman.get("daily", HTTP_IF_NONE_MATCH=own["ETag"]))["date"] == "2027-03-11"
    assert stranger.read("daily")["date"] == "2027-03-10"
    roman.delete("tokens/current")
    problem(roman.get("daily"), 401, "invalid_token")
    problem(stranger.get("daily", HTTP_HOST="other.test"), 400, "host_not_allowed")
