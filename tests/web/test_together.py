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
    friend = site.sign_up()
    friend("PUT", f"challenges/{challenge['id']}/entry")
    owner, taker = visit().become(player), visit().become(friend)
    for reader, path in [
        (owner, "/leaderboards"),
        (owner, "/account"),
        (taker, "/challenges"),
        (taker, f"/challenges/{challenge['id']}"),
    ]:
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
