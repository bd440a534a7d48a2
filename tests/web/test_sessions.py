"""A device keeps its player: through an emptied storage, in many tabs, and when it is logged out."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.clients import PASSWORD
from tests.web.visitors import GOLF, KLONDIKE, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

NO_LOCKS = "delete Navigator.prototype.locks"  # as over plain HTTP


def has_cookie(player):
    return "pazienza_token" in [cookie["name"] for cookie in player.context.cookies()]


def test_a_guests_streak_comes_back_after_the_storage_is_emptied(visit):
    player = visit().sit_down("/play/hillside-steps/today")
    player.play(player.line(), by=player.by_keys)
    player.sees("Right on par.")
    player.page.goto("/healthz")
    player.page.evaluate("localStorage.clear()")
    player.page.goto("/")
    expect(player.page.locator("#streak")).to_have_text("1")
    assert player.guests_made() == 1


def test_a_token_from_the_first_release_gets_its_cookie_and_loses_it_on_logging_out(visit, site):
    player = visit().become(site.sign_up(f"nonna{secrets.token_hex(4)}"))
    player.page.goto("/account")
    player.wait_until(lambda: has_cookie(player), "the cookie")
    with player.page.expect_event("load"):
        player.page.click("#log-out")
    player.sees("You can play without an account.")
    assert not has_cookie(player)
    expect(player.page.locator("#logged-out")).to_have_count(0)


@pytest.mark.parametrize("locks", ["", NO_LOCKS], ids=["with locks", "without"])
def test_tabs_that_all_move_at_once_make_one_guest(visit, locks):
    player = visit()
    player.context.add_init_script(locks)
    tabs = [player.in_another_tab().sit_down(f"/play/marina-golf/{n}") for n in (1, 2, 3, 4)]
    draw = "at => { setTimeout(dispatchEvent, at - Date.now(), new KeyboardEvent('keydown', {key: 'd'})) }"
    moment = player.page.evaluate("Date.now() + 2000")
    for tab in tabs:
        tab.page.evaluate(draw, moment)
    for tab in tabs:
        tab.wait_for_save(["draw"])
    assert player.guests_made() == 1


def test_two_tabs_on_one_deal_show_one_game(visit):
    player = visit().sit_down(KLONDIKE)
    other = player.in_another_tab().sit_down(KLONDIKE)
    player.play(["draw"] * 2, by=player.by_keys)
    other.wait_for_move(2)
    # Storage has no lock, so a move in the very instant that another tab notes an answer is lost.
    other.wait_until(lambda: other.stored(f"game:{other.deal_id}")["isStarted"], "the start")
    other.play(["draw"], by=other.by_keys)
    player.wait_for_move(3)
    assert player.table() == other.table()


@pytest.fixture
def shut_out(visit, site):
    """At the table with a win, on a device that another has logged out."""
    account = site.sign_up(name := f"zio{secrets.token_hex(4)}")
    device = site.caller(
        account("POST", "tokens", {"username": name, "password": PASSWORD})["token"]
    )
    player = visit().become(device).sit_down(GOLF)
    player.wait_for_answers()
    device("DELETE", "tokens/current")
    player.play(player.line(), by=player.by_keys)
    player.sees("This device has been logged out.")
    player.name, player.account = name, account
    return player


def test_a_revoked_device_says_so_and_its_win_waits_for_the_login(shut_out):
    page = shut_out.page
    page.goto("/")
    shut_out.sees("This device has been logged out.")
    shut_out.sees("1 win is waiting")
    page.get_by_role("link", name="Log in").click()
    page.locator("#log-in [name=username]").fill(shut_out.name)
    page.locator("#log-in [name=password]").fill(PASSWORD)
    shut_out.press("Log in")
    shut_out.wait_until(lambda: shut_out.account("GET", "me/results")["results"], "the win")
    expect(page.locator("#logged-out")).to_have_count(0)
    assert shut_out.guests_made() == 0


def test_a_revoked_device_becomes_a_new_guest_only_when_asked(shut_out):
    assert shut_out.guests_made() == 0
    shut_out.press("Go on as a new guest")
    shut_out.sees("Right on par.")
    assert (shut_out.guests_made(), shut_out.account("GET", "me/results")["results"]) == (1, [])


def test_today_rises_when_a_slow_win_lands(visit, site):
    player = visit().become(site.sign_up()).sit_down("/play/hillside-steps/today")
    player.store(f"win:{player.deal_id}", player.line())
    wins = Held(player.page, "**/results")
    player.page.goto("/")
    player.sees("1 win is waiting")
    expect(player.page.locator("#streak")).to_have_text("0")
    wins.release()
    expect(player.page.locator("#streak")).to_have_text("1")


def test_today_sends_a_win_that_another_tab_has_left_behind(visit, site):
    player = visit().become(site.sign_up())
    player.open("/")
    other = player.in_another_tab().sit_down("/play/hillside-steps/today")
    other.page.goto("/healthz")
    other.store(f"win:{other.deal_id}", other.line())
    expect(player.page.locator("#streak")).to_have_text("1")
