"""A visitor becomes a player by doing something, and may then log in to an account."""

import secrets
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.clients import PASSWORD
from tests.web.visitors import EVERY_ROUTE, GOLF, KLONDIKE, MARKUP, PHONE, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

LEFT = [
    {"name": MARKUP, "invite_code": "ABCD2345"},
    {"name": "Bar Sport", "invite_code": "EFGH6789"},
]


@pytest.mark.parametrize("token", [None, "pz_revoked"])
def test_looking_at_every_page_makes_no_guest(visit, regular, token):
    visitor, made_on = visit(), []
    for route in EVERY_ROUTE:
        visitor.store("token", token)
        visitor.requests.clear()
        visitor.open(regular.path(route))
        made_on += [route] * visitor.guests_made()
    assert made_on == []


def test_a_visitors_clock_starts_with_the_first_move_and_a_players_at_once(visit, site):
    visitor = visit().sit_down(GOLF)
    expect(visitor.page.locator("#clock")).to_have_text("0:00")
    visitor.wait_for_answers()
    before = datetime.now(UTC).replace(microsecond=0)
    assert visitor.sent("POST", "/start") == []
    visitor.play(["draw"], by=visitor.by_keys)
    expect(visitor.page.locator("#clock")).not_to_have_text("0:00")
    visitor.wait_for_answers()
    started_at = visitor.call("GET", f"deals/{visitor.deal_id}/progress")["started_at"]
    assert datetime.fromisoformat(started_at) >= before

    player = visit().become(site.sign_up()).sit_down(GOLF)
    assert player.call("GET", f"deals/{player.deal_id}/progress")["started_at"]


def test_moves_in_two_tabs_while_the_guest_is_made_are_all_that_one_guests(visit):
    player = visit(**PHONE)
    sign_ups = Held(player.context, "**/api/v1/players")
    other_tab = player.in_another_tab().sit_down(GOLF)
    player.sit_down(KLONDIKE)
    for tab in (player, other_tab):
        tab.play(["draw"] * 2, by=tab.by_taps)
    sign_ups.release()
    for tab in (player, other_tab):
        tab.wait_for_save(["draw"] * 2)
    assert player.guests_made() == 1


def test_a_first_move_outlives_a_page_that_could_make_no_guest(visit):
    player = visit()
    player.page.route("**/api/v1/players", lambda request: request.abort())
    player.sit_down(GOLF).play(["draw"], by=player.by_keys)
    player.page.close()
    player.page = player.context.new_page()
    player.page.goto("/")
    player.wait_for_save(["draw"])


@pytest.mark.parametrize("how", ["hint", "solutions/<id:deal>", "results/<id:result>"])
def test_help_that_a_visitor_takes_marks_their_later_win(visit, regular, how):
    player, table = visit(), regular.path("play/<id:deal>")
    if how == "hint":
        player.sit_down(table).press("Hint")
    else:
        player.page.goto(regular.path(how))
    player.sees("ranks below")
    assert player.guests_made() == 0
    player.press("Ask" if how == "hint" else "Watch")
    player.page.locator(".hinted" if how == "hint" else ".card").first.wait_for()
    player.sit_down(table).play(player.line(), by=player.by_keys)
    player.sees("With help.")


def test_a_challenge_that_now_has_another_id_is_followed_and_taken_once(visit, regular):
    path = regular.path("challenges/<id:challenge>")
    taker = visit()
    challenge = taker.site.caller()("GET", path[1:])
    former = f"/challenges/{challenge['id'][::-1]}"
    taker.page.route(f"**/api/v1{former}", lambda request: request.fulfill(json=challenge))
    sign_ups = Held(taker.page, "**/api/v1/players")
    taker.page.goto(former)
    taker.page.get_by_role("button", name="Take the challenge").dblclick()
    assert taker.page.url.endswith(path)
    taker.press("Skip")
    sign_ups.release()
    taker.wait_for_table()
    assert taker.stored(f"game:{taker.deal_id}")["challenge"] == challenge["id"]
    assert taker.guests_made() == 1


def test_an_email_address_of_the_greatest_length_is_sent_to_log_in(visit):
    visitor, address = visit(), "n" * 242 + "@example.org"
    visitor.page.goto("/account")
    form = visitor.page.locator("#log-in")
    form.get_by_label("Username or email").press_sequentially(address)
    form.get_by_label("Password").fill(PASSWORD)
    with visitor.page.expect_request("**/tokens") as sent:
        visitor.press("Log in")
    assert sent.value.post_data_json["username"] == address


# The second is Chakma, whose letters and marks a browser's `maxlength` would count twice.
@pytest.mark.parametrize("name", ["राहुल", "\U00011107\U00011128" * 20], ids=["short", "long"])
def test_a_username_with_combining_marks_is_sent_whole(visit, name):
    visitor = visit()
    visitor.page.goto("/account")
    form = visitor.page.locator("#register")
    form.get_by_label("Username").click()
    visitor.page.keyboard.insert_text(name)
    form.get_by_label("Password", exact=True).fill(PASSWORD)
    with visitor.page.expect_request(lambda request: request.method == "PATCH") as sent:
        visitor.press("Create the account")
    assert sent.value.post_data_json["username"] == name


@pytest.mark.parametrize("way", ["account", "reset"])
def test_clubs_that_did_not_fit_are_shown_until_they_are_dismissed(visit, site, way):
    name = f"socio{secrets.token_hex(4)}"
    session = {"token": site.sign_up(name).token, "player": {"username": name}}
    guest = visit().become(site.sign_up())
    page = guest.page
    page.route("**/confirm", lambda request: request.fulfill(json=session))
    page.route(
        "**/api/v1/tokens",
        lambda request: request.fulfill(json=request.fetch().json() | {"clubs_left": LEFT}),
    )
    page.goto(f"/{way}#code")
    form = page.locator("#log-in" if way == "account" else "#confirm")
    form.locator("input").first.fill(name)
    form.locator("[name=password]").fill(PASSWORD)
    form.get_by_role("button").click()
    guest.sees(f"You are playing as {name}.")
    page.reload()
    rows = page.locator("#clubs-left li")
    expect(rows).to_have_text([club["name"] + club["invite_code"] for club in LEFT])
    expect(rows.last.get_by_role("link")).to_have_attribute("href", "/clubs#EFGH6789")
    guest.press("I have noted them")
    expect(page.locator("#clubs-left")).to_be_hidden()
    guest.open("/account")
    expect(page.locator("#clubs-left")).to_be_hidden()


@pytest.mark.parametrize(
    ("browsers", "chosen", "wanted"), [("it-IT", "", "it"), ("en", "it", "it"), ("it", "en", "en")]
)
def test_a_reset_is_asked_for_in_the_pages_language(visit, browsers, chosen, wanted):
    page = visit(locale=browsers).page
    page.goto("/reset")
    if chosen:
        with page.expect_event("load"):
            page.locator(f"[data-language={chosen}]").click()
    expect(page.locator("html")).to_have_attribute("lang", wanted)
    page.locator("#ask input").fill("nessuno@example.org")
    with page.expect_request("**/password-resets") as sent:
        page.locator("#ask button").click()
    assert sent.value.response().headers["content-language"] == wanted


def test_a_newcomer_at_an_italian_address_goes_on_in_italian_until_they_choose(visit):
    reader = visit()
    reader.open("/it/games/klondike")
    expect(reader.page.locator("a[href='/play/klondike/new']").first).to_be_visible()
    reader.open("/clubs")
    reader.sees("Circoli")
    reader.open("/it/games")
    reader.press("English")
    expect(reader.page.locator("html")).to_have_attribute("lang", "en")
    assert reader.page.url == f"{reader.site.url}/games"
