import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.clients import PASSWORD
from tests.live import winning_moves
from tests.processes import LIGHT_WORK, serving, wait_until
from tests.web.visitors import EVERY_ROUTE, MARKUP, PHONE

pytestmark = pytest.mark.xdist_group("site")


@pytest.mark.slow
def test_two_browsers_finish_a_race(visit):
    host, guest = visit(), visit(**PHONE)
    host.page.goto("/races")
    host.page.get_by_label("Game").select_option("Volcano Eleven")
    host.press("Open a lobby")
    host.sees("Send the link to at least one friend.")
    guest.page.goto(host.page.url)
    guest.press("Join the race")
    host.press("Start the race")
    for racer in (host, guest):
        racer.wait_for_table()
    line = guest.line()
    guest.play(line[:10], by=guest.by_taps)
    rival = host.page.locator(".racers li").filter(has_not_text="You").locator("progress")
    expect(rival).to_have_attribute("value", re.compile("^[1-9]"))
    guest.play(line[10:], by=guest.by_taps)
    expect(host.page.locator(".racers li").filter(has_not_text="You")).to_contain_text("★")
    guest.page.get_by_role("link", name="See how you compare").click()
    guest.sees("You won the race!")


@pytest.mark.slow
def test_a_challenge_goes_from_a_win_to_a_comparison(visit):
    sender, taker = visit(permissions=["clipboard-read", "clipboard-write"]), visit()
    sender.sit_down("/play/volcano-eleven/2").play(sender.line(), by=sender.by_dragging)
    sender.press("Challenge a friend")
    sender.sees("Copied.")
    taker.page.goto(sender.page.evaluate("navigator.clipboard.readText()").split()[-1])
    taker.press("Take the challenge")
    taker.wait_for_table()
    taker.play(taker.line(), by=taker.by_keys)
    taker.page.get_by_role("link", name="See how you compare").click()
    expect(taker.page.locator("tbody tr")).to_have_count(2)


def test_a_club_is_run_from_its_page_and_a_name_like_markup_stays_text(visit):
    owner, friend = visit(), visit()
    owner.page.goto("/clubs")
    owner.page.get_by_label("Name").fill(MARKUP)
    owner.press("Create")
    expect(owner.page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(owner.page.locator("#code")).to_be_visible()
    friend.page.goto(f"/clubs#{owner.page.locator('#code').inner_text()}")
    friend.press("Join")
    expect(friend.page.locator("#members li")).to_have_count(2)
    for path, place in (("/clubs", "#clubs"), ("/leaderboards", "select[name=club]")):
        friend.page.goto(path)
        expect(friend.page.locator(place)).to_contain_text(MARKUP)
    owner.page.reload()
    owner.press("Remove")
    owner.press("Remove", within=owner.page.get_by_role("dialog"))
    expect(owner.page.locator("#members li")).to_have_count(1)


def test_another_players_game_is_not_shown_before_a_warning(visit, site):
    winner, curious = site.sign_up(), site.sign_up()
    deal = winner("GET", "games/three-hills/numbered/5")
    result = winner("POST", f"deals/{deal['id']}/results", winning_moves(deal))["result"]
    reader = visit().become(curious)
    reader.page.goto(f"/results/{result['id']}")
    reader.press("Cancel")
    reader.page.wait_for_url("**/play/*")
    assert not curious("GET", f"deals/{deal['id']}/progress")["assisted"]


@pytest.mark.slow
def test_a_win_that_cannot_be_sent_holds_up_no_page_and_unsaved_moves_are_sent(visit, site):
    account = site.sign_up()
    won_id, deal_id = (account("GET", f"games/klondike/numbered/{n}")["id"] for n in (4, 5))
    player = visit().become(account)
    player.store(f"win:{won_id}", ["draw"])
    player.store(f"game:{deal_id}", {"moves": ["draw"], "version": 0})
    fault = {"status": 500, "code": "server_error", "detail": "A fault."}
    player.page.route("**/results", lambda request: request.fulfill(status=500, json=fault))
    player.page.goto("/account")
    player.sees("You are playing as")
    player.deal_id = deal_id
    player.wait_for_save(["draw"])


def test_a_players_name_like_markup_stays_text(visit, site):
    player = site.sign_up("marcata")
    deal = player("GET", "daily/today/three-hills")
    player("POST", f"deals/{deal['id']}/results", winning_moves(deal))
    challenge = player("POST", f"deals/{deal['id']}/challenges")
    with closing(sqlite3.connect(site.log.with_name("pazienza.sqlite3"))) as database, database:
        # The API would refuse such a name, so it is planted.
        database.execute(
            "UPDATE accounts_player SET username = ? WHERE username = 'marcata'", [MARKUP]
        )
    reader = visit().become(player)
    for path in ("/leaderboards", "/account", "/challenges", f"/challenges/{challenge['id']}"):
        reader.page.goto(path)
        reader.sees(MARKUP)
        expect(reader.page.locator("main img, main b")).to_have_count(0)


@pytest.fixture
def mailing_site(tmp_path):
    """Unlike `site`, it does its background work, which the mail needs."""
    with serving(tmp_path, **LIGHT_WORK) as service:
        yield service


@pytest.mark.slow
def test_a_guest_takes_a_name_forgets_the_password_and_comes_back(mailing_site, visit):
    player, log = visit(mailing_site), mailing_site.log
    page = player.page
    page.goto("/account")
    form = page.locator("#register")
    for label, value in (
        ("Username", "nonna"),
        ("Password", "12345678"),
        ("Email", "nonna@example.org"),
    ):
        form.get_by_label(re.compile(f"^{label}")).fill(value)
    player.press("Create the account")
    player.sees("Choose a password of 8 characters")
    form.get_by_label(re.compile("^Password")).fill(PASSWORD)
    player.press("Create the account")
    player.sees("You are playing as nonna.")
    with page.expect_download() as download:
        player.press("Download everything")
    assert '"nonna"' in download.value.path().read_text()
    player.press("Log out")

    page.get_by_role("link", name="I forgot my password").click()
    page.get_by_label("email").fill("nonna@example.org")
    player.press("Send the code")
    wait_until(lambda: "/reset#" in log.read_text(), "the mail")
    page.goto(re.search(r"http\S+/reset#\S+", log.read_text())[0])
    page.get_by_label("New password").fill("asso di bastoni")
    player.press("Set the password")
    player.sees("You are playing as nonna.")


DARK_PHONE = PHONE | {"color_scheme": "dark", "locale": "it"}


@pytest.mark.parametrize(
    ("look", "routes"),
    [
        pytest.param(DARK_PHONE, ["", "play/<slug:slug>/<slug:which>", "account"], id="a few"),
        pytest.param(DARK_PHONE, EVERY_ROUTE, id="dark phone", marks=pytest.mark.slow),
        pytest.param({}, EVERY_ROUTE, id="light desktop", marks=pytest.mark.slow),
    ],
)
def test_axe_finds_nothing_serious_on_any_page_and_none_scrolls_sideways(
    visit, regular, look, routes
):
    visitor = visit(**look).become(regular)
    page, found = visitor.page, {}
    for route in routes:
        visitor.open(regular.path(route))
        found[route] = visitor.barriers()
        assert (
            page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        ), route
    assert {route: faults for route, faults in found.items() if faults} == {}
