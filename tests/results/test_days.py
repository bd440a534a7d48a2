"""Streaks through the API, as days pass and players travel."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from deals.calendar import DAY, dates_from
from deals.models import Deal
from results.models import Pardon, Result
from tests.clients import QUICK_GAME, answer

NEW_YORK, LOS_ANGELES = ZoneInfo("America/New_York"), ZoneInfo("America/Los_Angeles")
AUCKLAND, ROME = ZoneInfo("Pacific/Auckland"), ZoneInfo("Europe/Rome")


def win_each_evening(player, clock, zone, first, last):
    for day in dates_from(first, last):
        clock(f"{day} 20:00", zone)
        player.win()


def due(player):
    return {entry["date"]: entry["deadline"] for entry in player.read("me/streaks")["due"]}


def test_thirty_days_with_a_freeze_a_pardon_and_a_broken_streak(stranger, clock):
    player = stranger.sign_up(timezone=ROME.key)
    Pardon.objects.create(first_date=date(2027, 3, 12), last_date=date(2027, 3, 12))
    skipped = {9, 12, 18, 19}
    seen = {}
    for day in range(1, 31):
        clock(f"2027-03-{day:02} 21:00", ROME)
        if day not in skipped:
            player.win()
        seen[day] = player.streak()

    assert seen[6] == (6, 6, 0)
    assert seen[7] == (7, 7, 1)
    assert seen[9] == (8, 8, 1)  # the 9th can still be won
    assert seen[10] == (9, 9, 0)  # it was missed, and took the freeze
    assert seen[13] == (11, 11, 0)  # the 12th is pardoned
    assert seen[16] == (14, 14, 1)
    assert seen[19] == (15, 15, 0)
    assert seen[20] == (1, 15, 0)  # two dates missed, with one freeze
    assert seen[30] == (11, 15, 1)

    streaks = player.read("me/streaks")
    states = {int(day["date"][-2:]): day["state"] for day in streaks["calendar"]}
    expected = {9: "frozen", 12: "pardoned", 18: "frozen", 19: "missed"}
    assert states == dict.fromkeys(range(1, 31), "won") | expected


def test_any_game_keeps_the_streak_and_each_has_its_own_without_freezes(player, clock):
    win_each_evening(player, clock, ROME, date(2027, 3, 1), date(2027, 3, 7))
    clock("2027-03-08 20:00")
    player.win(game="hillside-steps")
    clock("2027-03-09 20:00")
    player.win(), player.win(game="hillside-steps")
    streaks = player.read("me/streaks")
    assert (streaks["current"], streaks["freezes"]) == (9, 1)
    assert streaks["games"]["three-hills"] == {"current": 1, "best": 7}
    assert streaks["games"]["hillside-steps"] == {"current": 2, "best": 2}
    assert streaks["games"]["marina-golf"] == {"current": 0, "best": 0}
    assert streaks["calendar"][-1]["games"] == ["hillside-steps", "three-hills"]


def test_a_400_day_streak_survives_a_move_west_and_a_flight_over_the_date_line(stranger, clock):
    player, last = stranger.sign_up(timezone=NEW_YORK.key), date(2027, 6, 1)
    for day in dates_from(last - 399 * DAY, last - 10 * DAY):  # stored directly, for speed
        deal = Deal.objects.create(game=QUICK_GAME, deck=str(day))
        won = {"move_count": 1, "assisted": False, "credited_date": day}
        Result.objects.create(player_id=player.id, deal=deal, **won)
    win_each_evening(player, clock, NEW_YORK, last - 9 * DAY, last)
    clock("2027-06-02 00:30", NEW_YORK)
    player.move_to(LOS_ANGELES.key)
    assert (player.streak(), due(player)) == ((400, 400, 2), {})
    win_each_evening(player, clock, LOS_ANGELES, date(2027, 6, 2), date(2027, 6, 2))

    # The flight leaves on the 3rd and lands on the 5th, long after Auckland's deadline for the 3rd.
    clock("2027-06-05 06:00", AUCKLAND)
    player.move_to(AUCKLAND.key)
    assert player.streak() == (401, 401, 2)
    assert list(due(player)) == ["2027-06-03", "2027-06-04", "2027-06-05"]
    for day in due(player):
        player.win(day)
    clock("2027-06-06 20:00", AUCKLAND)
    assert player.streak() == (404, 404, 2)


def test_a_change_of_zone_keeps_the_deadlines_of_open_dates_only(stranger, clock):
    player = stranger.sign_up(timezone=LOS_ANGELES.key)
    clock("2027-06-02 09:00")  # the 3rd opens an hour later
    player.move_to(ROME.key)
    player.move_to(AUCKLAND.key)
    clock("2027-06-02 13:00")
    assert due(player) == {
        "2027-06-01": "2027-06-03T07:00:00+12:00",
        "2027-06-02": "2027-06-04T07:00:00+12:00",
        "2027-06-03": "2027-06-04T12:00:00+12:00",
    }


@pytest.mark.parametrize(
    ("zone", "changeover"),
    [
        (ROME, date(2027, 3, 28)),
        (ROME, date(2027, 10, 31)),
        (NEW_YORK, date(2027, 3, 14)),
        (NEW_YORK, date(2027, 11, 7)),
        (ZoneInfo("Australia/Sydney"), date(2027, 4, 4)),
        (ZoneInfo("Australia/Sydney"), date(2027, 10, 3)),
    ],
    ids=str,
)
def test_days_of_23_and_25_hours_each_add_exactly_one(stranger, clock, zone, changeover):
    player = stranger.sign_up(timezone=zone.key)
    for length, day in enumerate([changeover - DAY, changeover, changeover + DAY], start=1):
        for hour, game in (("00:00", "three-hills"), ("23:59", "hillside-steps")):
            clock(f"{day} {hour}", zone)
            assert player.win(game=game)["streak"]["current"] == length


def test_a_game_won_just_after_midnight_counts_for_its_own_date(stranger, clock):
    player = stranger.sign_up(timezone=ROME.key)
    clock("2027-03-10 23:59", ROME)
    deal = player.daily()
    player.post(f"deals/{deal['id']}/start")
    clock("2027-03-11 00:01", ROME)
    result = answer(player.submit(deal), 201)["result"]
    assert (result["date"], result["on_time"], result["seconds"]) == ("2027-03-10", True, 120)
    assert list(due(player)) == ["2027-03-11"]
    assert player.win()["streak"]["current"] == 2


@pytest.mark.parametrize(
    ("hour", "counts"), [("07:30", True), ("11:59:59", True), ("12:00", False)]
)
def test_won_in_the_evening_and_sent_before_noon(stranger, clock, hour, counts):
    player = stranger.sign_up(timezone=NEW_YORK.key)
    deal = player.daily("2027-03-10")
    clock(f"2027-03-11 {hour}", NEW_YORK)
    assert ("2027-03-10" in due(player)) is counts
    win = answer(player.submit(deal), 201)
    assert (win["result"]["on_time"], win["streak"]["current"]) == (counts, int(counts))


def test_the_verdict_is_stored_and_no_later_zone_changes_it(stranger, clock):
    player = stranger.sign_up(timezone=AUCKLAND.key)
    deal = player.daily("2027-03-10")
    clock("2027-03-11 13:00", AUCKLAND)
    answer(player.submit(deal), 201)
    player.move_to(LOS_ANGELES.key)
    assert answer(player.submit(deal))["result"]["on_time"] is False
    assert player.streak() == (0, 0, 0)


def test_hopping_between_the_first_and_last_zones_never_credits_a_date_twice(player, clock):
    dates = set()
    for hours in range(0, 72, 6):
        clock(datetime.fromisoformat("2027-03-10 11:00") + timedelta(hours=hours))
        for zone, game in (("Pacific/Kiritimati", "three-hills"), ("Etc/GMT+12", "hillside-steps")):
            player.move_to(zone)
            deal = player.daily(game=game)
            dates.add(deal["date"])
            assert player.submit(deal).json()["streak"]["current"] == len(dates)
    assert len(dates) == 5
    assert Result.objects.count() > len(dates)


def test_an_admins_repair_survives_the_next_day(player, stranger, clock, admin_client):
    other = stranger.sign_up()
    for caller in (player, other):
        win_each_evening(caller, clock, ROME, date(2027, 3, 1), date(2027, 3, 3))
    clock("2027-03-05 20:00")
    assert player.streak() == (0, 3, 0)
    pardon = {"first_date": "2027-03-04", "player": player.id}
    assert admin_client.post("/admin/results/pardon/add/", pardon).status_code == 302
    assert player.streak() == (3, 3, 0)
    for caller in (player, other):
        win_each_evening(caller, clock, ROME, date(2027, 3, 5), date(2027, 3, 6))
    assert (player.streak(), other.streak()) == ((5, 5, 0), (2, 3, 0))
    assert player.read("me/streaks")["games"]["three-hills"]["current"] == 5
