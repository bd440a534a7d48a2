"""A club on the site: its link, its day and its weeks, and its members on Today."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.live import winning_moves
from tests.web.visitors import CLIPBOARD, MARKUP, PHONE

pytestmark = pytest.mark.xdist_group("site")


def club_of(owner, *members, name="Circolo"):
    club = owner("POST", "clubs", {"name": name})
    for member in members:
        member("POST", "clubs/join", {"invite_code": club["invite_code"]})
    return club


def win(player, game, helped=False):
    """Gives its moves over par, as the site writes them."""
    deal = player("GET", f"daily/today/{game}")
    if helped:
        player("POST", f"deals/{deal['id']}/hint", {"moves": []})
    result = player("POST", f"deals/{deal['id']}/results", winning_moves(deal))["result"]
    return f"{result['move_count'] - result['par']:+}".replace("+0", "0")


def heading(visitor):
    return visitor.page.get_by_role("heading", level=1)


def test_a_link_says_who_invites_and_names_like_markup_stay_text(visit):
    owner, friend = visit(**CLIPBOARD), visit(**PHONE)
    owner.page.goto("/clubs")
    owner.page.get_by_label("Name").fill(MARKUP)
    owner.press("Create")
    owner.give_name("Anna Rossi")
    link = owner.copied_by("Invite someone").split()[-1]
    friend.page.goto(link)
    expect(heading(friend)).to_have_text(f"Anna Rossi invites you to {MARKUP}")
    assert (friend.barriers(), friend.guests_made()) == ([], 0)
    friend.press("Join the club")
    friend.give_name("Bruno")
    expect(friend.page.locator("#members bdi")).to_have_text(["Anna Rossi", "Bruno"])
    for path, place in (("/clubs", "#clubs"), ("/leaderboards", "select[name=club]")):
        friend.page.goto(path)
        expect(friend.page.locator(place)).to_contain_text(MARKUP)
    friend.page.goto(link)
    friend.page.get_by_role("link", name="Open the club").click()
    expect(heading(friend)).to_have_text(MARKUP)
    owner.page.reload()
    owner.press("Remove")
    owner.press("Remove", within=owner.page.get_by_role("dialog"))
    expect(owner.page.locator("#members li")).to_have_count(1)


def test_a_code_after_the_hash_reaches_an_open_tab_and_a_pasted_link_is_a_code(visit, site):
    club = club_of(site.named("Anna"))
    friend = visit().become(site.named("Bruno"))
    friend.open("/clubs")
    friend.page.goto(f"/clubs#{club['invite_code']}")
    expect(heading(friend)).to_have_text("Anna invites you to Circolo")
    friend.page.goto("/clubs#2222222222")
    expect(heading(friend)).to_have_text("No club has this invitation")
    friend.page.goto(club["invite_link"].partition("#")[0])
    friend.sees("This link has lost its code.")
    assert friend.barriers() == []
    friend.page.get_by_label("Invite code or link").fill(club["invite_link"])
    friend.press("Join")
    expect(heading(friend)).to_have_text("Circolo")


def test_replacing_the_code_asks_first_and_an_open_page_shares_the_new_one(visit, site):
    anna, bruno = site.named("Anna"), site.named("Bruno")
    club = club_of(anna, bruno)
    owner, member, late = visit().become(anna), visit(**CLIPBOARD).become(bruno), visit()
    for visitor in owner, member:
        visitor.open(f"/clubs/{club['id']}")
    late.open(club["invite_link"])
    for answer, is_same in ("Cancel", True), ("Replace the invite code", False):
        owner.press("Replace the invite code")
        owner.press(answer, within=owner.page.get_by_role("dialog"))
        expect(owner.page.get_by_role("dialog")).to_have_count(0)
        if not is_same:
            owner.sees("The club has a new invite code.")
        code = anna("GET", f"clubs/{club['id']}")["invite_code"]
        assert (code == club["invite_code"]) is is_same
    assert member.copied_by("Invite someone").endswith(f"#{code}")
    late.press("Join the club")
    late.press("Skip")
    expect(heading(late)).to_have_text("This invitation has been replaced")


@pytest.mark.parametrize("look", [PHONE, {"color_scheme": "dark"}], ids=["phone", "desktop"])
def test_a_club_opens_on_today_and_today_shows_the_clubmates(visit, site, look):
    anna, bruno, carla = (site.named(name) for name in ("Anna Rossi", "Bruno", "Carla"))
    club_of(anna, bruno, carla)
    helped = win(bruno, "three-hills", helped=True)
    cells = [win(anna, game) for game in ("three-hills", "volcano-eleven")]
    member = visit(**look).become(carla)
    page = member.page
    member.open("/")
    expect(page.locator("#clubmates bdi")).to_have_text(["Anna Rossi", "Bruno"])
    expect(page.locator("#clubmates li").last).to_contain_text("1 of 7 · 1 with help")
    expect(page.locator("[data-game=three-hills] .mates")).to_contain_text("Won by 2 clubmates")
    assert member.barriers() == []

    page.locator("#clubmates").get_by_role("link", name="Circolo").first.click()
    rows = page.locator(".club-day tbody tr")
    expect(rows.locator("th")).to_have_text(["Anna Rossi", "Bruno", "Carla"])
    expect(page.locator(".club-day thead th")).to_have_count(8)
    assert sorted(rows.nth(0).locator(".grade").all_inner_texts()) == sorted(cells)
    expect(rows.nth(1).locator(".helped")).to_have_text(f"{helped}* with help")
    expect(page.locator(".club-day")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert member.barriers() == []
    rows.nth(2).get_by_role("link", name="Play Three Hills").click()
    member.wait_for_table()
    assert member.deal_id == carla("GET", "daily/today/three-hills")["id"]


def test_the_week_is_shared_as_text_and_past_weeks_show_their_winners(visit, site):
    anna, bruno = site.named("Anna"), site.named("Bruno")
    club = club_of(anna, bruno)
    win(anna, "three-hills")
    today = datetime.now(UTC).date()
    monday = today - timedelta(days=today.weekday() + 8 * 7)
    with closing(sqlite3.connect(site.log.with_name("pazienza.sqlite3"))) as database, database:
        database.execute(
            "INSERT INTO results_keptweek (club_id, monday, player_id, days, wins, assisted, "
            "move_count, over_par) VALUES (?, ?, ?, 2, 3, 0, 150, 4)",
            [club["id"], str(monday), bruno("GET", "me")["id"]],
        )
    member = visit(**CLIPBOARD).become(bruno)
    member.open(f"/clubs/{club['id']}")
    title, *rest = member.copied_by("Share the week").splitlines()
    assert title.startswith("Pazienza · Circolo · ")
    assert rest == bruno("GET", f"clubs/{club['id']}/standings")["share"].splitlines()[1:]
    assert rest[0].startswith("🥇 Anna · 1 win · ")
    member.press("Show more")
    weeks = member.page.locator("#winners li")
    expect(weeks).to_have_count(8)
    expect(weeks.last).to_contain_text("Bruno")
    expect(weeks.last).to_contain_text("3 wins · +4")
    assert member.barriers() == []
