"""Account, the question about a name, and the pages that keep their place in the address."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.clients import PASSWORD
from tests.live import winning_moves
from tests.web.visitors import MARKUP, PHONE, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

ASK = "() => { import(document.querySelector('[type=module]').src.replace(/pages.*/, 'naming.js'))"
ASK += ".then(naming => naming.askForName()).then(goesOn => { document.title = goesOn }) }"
FITS = """select => {
    const given = select.offsetWidth;
    Object.assign(select.style, {width: "max-content"});
    return select.offsetWidth <= given;
}"""


@pytest.fixture
def member(visit, site):
    """On the Account page, on the second of their two devices."""
    first = site.sign_up(name := f"zia{secrets.token_hex(4)}")
    second = site.caller(first("POST", "tokens", {"username": name, "password": PASSWORD})["token"])
    member = visit().become(second)
    member.open("/account")
    member.name, member.first, member.second = name, first, second
    return member


def test_a_revoked_device_logs_out(member):
    member.second("DELETE", "tokens/current")
    with member.page.expect_event("load"):
        member.page.click("#log-out")
    member.sees("You can play without an account.")
    assert (member.stored("token"), member.stored("loggedOut")) == (None, None)


def test_a_revoked_device_says_so_and_deletes_nothing(member):
    member.second("DELETE", "tokens/current")
    member.press("Delete everything")
    member.sees("This device has been logged out.")
    expect(member.page.locator("#log-in")).to_be_visible()
    expect(member.page.locator("#data")).to_be_hidden()
    assert member.first("GET", "me")["username"] == member.name


def test_a_device_that_has_gone_already_leaves_the_list(member):
    member.first("DELETE", "tokens/current")
    member.press("Log out", within=member.page.locator("#devices"))
    expect(member.page.locator("#devices li")).to_have_count(1)


def test_a_tick_goes_back_if_it_is_not_saved_and_no_save_wipes_another_form(member):
    page, tick = member.page, member.page.get_by_label("Show me on public leaderboards")
    email, name = page.locator("#profile [name=email]"), page.get_by_label("name that others see")
    email.fill("zia@example.org")
    name.fill(MARKUP)
    for status, answer, sentence in [
        (500, {"json": {"code": "server_error", "detail": "Traceback"}}, "server is in trouble"),
        (400, {"json": {"code": "newer", "detail": "Traceback"}}, "That did not work."),
        (502, {"body": "<h1>Bad Gateway</h1>"}, "the server cannot be reached"),
    ]:
        answer["status"] = status
        page.route("**/v1/me", lambda route, _, answer=answer: route.fulfill(**answer), times=1)
        tick.click()
        member.sees(sentence)
        expect(tick).to_be_checked()
        member.wait_for_answers()

    saves = Held(page, "**/v1/me")
    tick.click(click_count=3)
    member.wait_until(lambda: saves, "the first save")
    saves.release()
    member.wait_for_answers()
    expect(tick).not_to_be_checked()
    assert not member.first("GET", "me")["listed"]

    member.press("Use this name")
    member.sees(f"You are playing as {MARKUP}.")
    expect(name).to_have_value(MARKUP)
    expect(email).to_have_value("zia@example.org")


def test_deleting_an_account_takes_its_password(member):
    member.press("Delete everything")
    dialog = member.page.get_by_role("dialog")
    dialog.get_by_label("Your password").fill("asso di coppe")
    member.press("Delete everything", within=dialog)
    member.sees("The current password is wrong.")
    assert member.barriers() == []
    dialog.get_by_label("Your password").fill(PASSWORD)
    with member.page.expect_event("load"):
        member.page.keyboard.press("Enter")
    member.sees("You can play without an account.")
    member.site.sign_up(member.name)  # the name is free again


def test_a_guest_is_asked_for_a_name_until_they_have_one_and_can_delete_it_all(visit, site):
    site.sign_up(taken := f"zio{secrets.token_hex(4)}")
    guest = visit(**PHONE)
    page = guest.page
    guest.open("/games")
    page.evaluate(ASK)
    guest.press("Close")
    expect(page).to_have_title("false")
    assert guest.guests_made() == 0

    page.evaluate(ASK)
    page.get_by_label("Your name").fill(taken.upper())
    guest.press("Use this name")
    guest.sees("That looks like another player’s username.")
    assert guest.barriers() == []
    page.get_by_label("Your name").fill("Anna Rossi")
    page.keyboard.press("Enter")
    expect(page).to_have_title("true")

    guest.open("/account")
    guest.sees("You are playing as Anna Rossi.")
    page.evaluate(ASK)
    expect(page).to_have_title("true")
    guest.press("Delete everything")
    with page.expect_event("load"):
        guest.press("Delete everything", within=page.get_by_role("dialog"))
    guest.sees("You can play without an account.")


def test_someone_who_skips_the_question_is_not_asked_at_the_next_race(visit):
    visitor = visit()
    visitor.open("/games")
    visitor.page.evaluate(ASK)
    visitor.press("Skip")
    expect(visitor.page).to_have_title("true")
    visitor.open("/games")
    visitor.page.evaluate(ASK)
    expect(visitor.page).to_have_title("true")


@pytest.mark.parametrize("path", ["/reset", "/link"])
def test_a_link_brings_its_code_to_a_tab_that_is_already_there(visit, path):
    visitor = visit()
    visitor.open(path)
    for code in ("ABCD2345", "EFGH6789"):
        visitor.page.goto(f"{path}#{code}")
        expect(visitor.page.locator("[name=code]")).to_have_value(code)


def test_leaderboards_keep_the_chosen_board(visit, regular):
    club = regular.path("<id:club>")[1:]
    reader = visit(**PHONE).become(regular)
    page = reader.page
    board, among = page.locator("[name=board]"), page.locator("[name=club]")
    reader.open("/leaderboards")
    assert board.evaluate(FITS)
    board.select_option("three-hills")
    among.select_option(club)
    page.get_by_label("Date").fill("2020-02-02")
    board.select_option("streaks")
    page.reload()
    expect(page.get_by_role("columnheader", name="Best")).to_be_visible()
    expect(among).to_have_value(club)
    page.go_back()
    reader.sees("No deals were dealt on this day.")
    expect(page.get_by_label("Date")).to_have_value("2020-02-02")
    page.go_back()
    expect(board).to_have_value("three-hills")
    page.get_by_role("link", name="Play this deal").click()
    reader.wait_for_table()
    page.go_back()
    expect(among).to_have_value(club)

    reader.open(f"/leaderboards?deal={regular.path('<id:deal>')[1:]}&club=another&date=never")
    board.select_option("day")
    page.reload()
    expect(board).to_have_value("day")
    board.select_option("deal")
    expect(page.get_by_role("columnheader", name="Moves")).to_be_visible()


def test_namesakes_are_told_apart_on_a_board(visit, site):
    twins, name = [site.sign_up(), site.sign_up()], f"Anna {secrets.token_hex(16)}"
    deal = twins[0]("GET", "games/three-hills/numbered/9")
    for twin in twins:
        twin("PATCH", "me", {"display_name": name})
        twin("POST", f"deals/{deal['id']}/results", winning_moves(deal))
    reader = visit(**PHONE)
    reader.open(f"/leaderboards?deal={deal['id']}")
    for twin in twins:
        shown = reader.page.get_by_text(re.compile(f"^{name} #{twin('GET', 'me')['id'][:4]}$"))
        assert shown.first.evaluate("name => name.scrollWidth <= name.clientWidth")
