"""Who is reminded, and when, with a moved clock."""

from datetime import datetime, timedelta
from itertools import count

import pytest

from accounts.models import Player
from results.models import Pardon
from results.tasks import send_reminders
from tests.clients import shipped
from tests.overtaking import overtaken


@pytest.fixture
def pushes_at(clock):
    """Gives the task a turn at each moment, in UTC. How many did the browser get at each?"""

    def run(browser, *moments):
        counts = []
        for moment in moments:
            before = len(browser.pushes)
            clock(moment), send_reminders()
            counts.append(len(browser.pushes) - before)
        return counts

    return run


def test_one_comes_at_the_hour_and_lasts_until_the_day_ends(regular, service, pushes_at):
    browser = service.subscribe(regular)
    moments = ["2027-03-10 19:59:59", "2027-03-10 20:00", "2027-03-10 20:00", "2027-03-10 22:00"]
    assert pushes_at(browser, *moments) == [0, 1, 0, 0]
    [push] = browser.pushes
    assert (push.title, push.lang, push.ttl) == ("Time for a game?", "en", 4 * 3600)
    assert push.body == "You have a streak of 1 day. One win today keeps it going."


def test_it_is_in_the_language_of_the_device(regular, service, pushes_at, win):
    browser = service.subscribe(win(regular, "2027-03-10"), language="it-CH")
    assert pushes_at(browser, "2027-03-10 20:00", "2027-03-11 20:00") == [0, 1]
    assert (browser.pushes[0].lang, browser.pushes[0].title) == ("it", "Ti va una partita?")
    assert "serie di 2 giorni" in browser.pushes[0].body


def test_none_comes_without_a_streak_or_once_it_is_lost(regular, player, service, pushes_at):
    newcomers, regulars = service.subscribe(player), service.subscribe(regular)
    assert pushes_at(regulars, "2027-03-10 20:00", "2027-03-11 20:00") == [1, 0]
    assert newcomers.pushes == []


@pytest.mark.parametrize("is_for_everyone", [True, False])
def test_none_comes_on_a_pardoned_date(regular, service, pushes_at, is_for_everyone):
    whose = None if is_for_everyone else regular.id
    Pardon.objects.create(first_date="2027-03-10", last_date="2027-03-10", player_id=whose)
    assert pushes_at(service.subscribe(regular), "2027-03-10 20:00", "2027-03-11 20:00") == [0, 1]


def test_none_comes_to_a_player_who_is_locked_out(regular, service, pushes_at):
    browser = service.subscribe(regular)
    Player.objects.update(is_active=False)
    assert pushes_at(browser, "2027-03-10 20:00") == [0]


@pytest.mark.parametrize(
    ("zone", "hour", "moment", "hours_left"),
    [
        ("Asia/Kolkata", "20:00", "2027-03-10 14:30", 4),
        ("Pacific/Kiritimati", "08:00", "2027-03-09 18:00", 16),
        ("Pacific/Pago_Pago", "23:30", "2027-03-11 10:30", 0.5),
        ("Europe/Rome", "20:00", "2027-03-28 18:00", 4),  # the first evening of summer time
        ("Europe/Rome", "02:30", "2027-03-28 01:30", 20.5),  # the clocks skip it
        ("Europe/Rome", "02:30", "2027-10-31 00:30", 22.5),  # they repeat it
    ],
)
def test_the_hour_is_the_players_own(
    stranger, service, clock, win, pushes_at, zone, hour, moment, hours_left
):
    due = datetime.fromisoformat(moment)
    clock(due - timedelta(hours=25))
    player = stranger.sign_up(timezone=zone)
    browser = service.subscribe(player, hour)
    clock(due - timedelta(hours=22, minutes=59) if hour != "23:30" else due - timedelta(hours=24))
    win(player, player.read("me/streaks")["due"][-1]["date"])
    moments = [due + timedelta(minutes=minutes) for minutes in (-600, -1, 0, 60)]
    assert pushes_at(browser, *moments) == [0, 0, 1, 0]
    assert browser.pushes[0].ttl == hours_left * 3600


@pytest.mark.parametrize(
    ("hour", "back_at", "sent"),
    [("18:00", "10 20:59", 1), ("18:00", "10 21:01", 0), ("23:30", "11 00:10", 0)],
)
def test_a_worker_that_was_down_catches_up_only_while_it_is_of_use(
    regular, service, pushes_at, hour, back_at, sent
):
    assert pushes_at(service.subscribe(regular, hour), f"2027-03-{back_at}") == [sent]


def test_a_change_of_hour_or_zone_is_followed_and_brings_no_second(regular, service, pushes_at):
    browser = service.subscribe(regular, "13:00")
    assert pushes_at(browser, "2027-03-10 14:01") == [0]  # it had passed when it was chosen
    regular.put("me/reminder", {"time": "20:00"}), regular.move_to("Europe/Athens")
    assert pushes_at(browser, "2027-03-10 17:59", "2027-03-10 18:00") == [0, 1]
    regular.put("me/reminder", {"time": "21:00"})
    regular.put("me/reminder/subscription", browser.subscription)
    assert pushes_at(browser, "2027-03-10 19:00") == [0]
    regular.move_to("America/New_York")
    assert pushes_at(browser, "2027-03-10 19:01", "2027-03-11 02:00") == [0, 0]


@pytest.mark.parametrize("sign_of_life", ["a game", "the setting"])
def test_it_stops_after_a_week_of_silence_until_the_player_is_back(
    regular, service, pushes_at, sign_of_life
):
    browser = service.subscribe(regular)
    for first, last in [(10, 15), (17, 17)]:  # or the streak would end within the week
        Pardon.objects.create(first_date=f"2027-03-{first}", last_date=f"2027-03-{last}")
    assert pushes_at(browser, "2027-03-16 20:00") == [1]
    Pardon.objects.create(first_date="2027-03-16", last_date="2027-03-16")
    assert pushes_at(browser, "2027-03-18 20:00") == [0]
    Pardon.objects.create(first_date="2027-03-18", last_date="2027-03-18")
    if sign_of_life == "a game":
        regular.post(f"deals/{shipped(number=9).id}/start")
    else:
        regular.put("me/reminder", {"time": "20:00"})
    assert pushes_at(browser, "2027-03-19 20:00") == [1]


def test_a_crowd_is_served_over_several_turns(stranger, service, win, pushes_at, monkeypatch):
    monkeypatch.setattr("results.tasks.MOST_PUSHES", 2)
    browsers = [service.subscribe(win(stranger.sign_up(), "2027-03-10")) for _ in range(3)]
    for total in (2, 3, 3):
        pushes_at(browsers[0], "2027-03-11 20:00")
        assert sum(len(browser.pushes) for browser in browsers) == total


@pytest.mark.parametrize("rival_sees_a_new_zone", [False, True])
def test_two_workers_send_it_once(
    transactional_db, stranger, service, clock, win, rival_sees_a_new_zone
):
    def rival():
        if rival_sees_a_new_zone:  # so that both find the reminder due
            player.move_to("Europe/London")
        send_reminders()

    for step in count():
        clock("2027-03-10 14:00")
        browser = service.subscribe(player := win(stranger.sign_up(), "2027-03-10"))
        clock("2027-03-11 20:00")
        have_met = overtaken(send_reminders, rival, step, writes_only=True)
        assert len(browser.pushes) == 1
        if not have_met:
            break
    assert step >= 2
