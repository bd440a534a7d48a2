"""Today: its lead, the way to the crown, and what it says to whom."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.live import solvers_line
from tests.web.visitors import CLIPBOARD, PHONE, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

LINES_OF_FACTS = """() => [...document.querySelectorAll(".dailies .facts")].map(facts => {
    const words = [...facts.querySelectorAll(":scope > :not(.badge)")];
    const [first, last] = [words[0], words.at(-1)].map(word => word.getBoundingClientRect());
    return last.top < first.bottom && last.right <= facts.getBoundingClientRect().right;
})"""


def gentleness(deal):
    return deal["difficulty"] == "easy", deal["quick_wins"], deal["chance"] or 0


def in_a_zone_where_it_is(hour):
    """So that no test meets a real midnight or noon. The sign of these zones is reversed."""
    return f"Etc/GMT{(datetime.now(UTC).hour - hour + 12) % 24 - 12:+}"


def test_a_phones_first_screen_leads_to_the_gentlest_game_and_back_to_a_begun_one(visit, site):
    zone = in_a_zone_where_it_is(8)  # when yesterday is still due
    visitor = visit(**PHONE, locale="it-IT", timezone_id=zone)
    page, lead = visitor.page, visitor.page.locator("#lead")
    visitor.open("/")
    deals = site.call(f"/api/v1/daily?tz={zone.replace('+', '%2B')}")[1]["deals"]
    expect(lead).to_have_attribute("href", f"/play/{max(deals, key=gentleness)['id']}")
    menu = page.locator(".places").bounding_box()["y"]
    for part in ("#lead", ".classics", "#progress", "#week", ".dailies .felt"):
        box = page.locator(part).first.bounding_box()
        assert box["y"] + box["height"] < menu, part
    assert page.evaluate(LINES_OF_FACTS) == [True] * 7
    classics = page.locator(".classics a").evaluate_all("all => all.map(a => a.text + a.pathname)")
    assert classics == ["Klondike/play/klondike/new", "Spider/play/spider-one/new"]
    assert visitor.guests_made() == 0

    hard = min(deals, key=gentleness)
    page.locator(f".tile[data-game={hard['game']}]").tap()
    visitor.wait_for_table()
    visitor.play(visitor.line()[:1], by=visitor.by_keys)
    page.go_back()
    expect(lead).to_contain_text("Riprendi")
    expect(lead).to_have_attribute("href", f"/play/{hard['id']}")
    assert visitor.call("GET", "me/streaks")["due"][0]["date"] < hard["date"]
    visitor.open("/")
    assert visitor.stored("standing")["streaks"]["due"]
    expect(page.locator("#due")).to_be_empty()


def test_a_streak_that_waits_for_yesterday_is_told_so(visit):
    player = visit(timezone_id=in_a_zone_where_it_is(8))
    player.open("/")
    today = datetime.fromisoformat(player.page.evaluate("new Date().toLocaleDateString('sv')"))
    before, yesterday = (str(today.date() - timedelta(days)) for days in (2, 1))
    streaks = {
        "current": 1,
        "freezes": 0,
        "due": [{"date": yesterday, "deadline": f"{today.date()}T12:00"}],
        "calendar": [{"date": before, "state": "won", "games": ["three-hills"]}],
    }
    player.store("standing", {"streaks": streaks, "unfinished": [], "at": 0})
    player.open("/")
    player.sees("still counts for your streak")
    player.sees("Win one to keep your streak")


def test_the_seventh_win_is_crowned_before_it_is_sent_and_shared_until_midnight(visit, site):
    zone = in_a_zone_where_it_is(15)
    account = site.sign_up()
    account("PATCH", "me", {"timezone": zone})
    last, *others = account("GET", "daily")["deals"]
    for deal in others:
        account("POST", f"deals/{deal['id']}/results", {"moves": solvers_line(site, deal["id"])})
    player = visit(timezone_id=zone, **CLIPBOARD)
    player.become(account).open("/")
    today = player.page
    expect(today.locator("#progress")).to_have_text("6 of 7 won")
    expect(today.locator("#crowning")).to_be_hidden()

    player.context.route("**/deals/*/{results,progress}", lambda request: request.abort())
    table = player.in_another_tab().sit_down(today.locator("#lead").get_attribute("href"))
    table.play(table.line(), by=table.by_keys)
    table.sees("The crown is yours")
    table.press("Share the day")
    table.sees("Copied.")
    title, *rest = table.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert title.endswith("7/7 👑")
    assert rest == ["🟩" * 7, "🔥 1 day in a row", site.url]
    assert table.barriers() == []
    fresh = table.page.get_by_role("link", name="A new deal").get_attribute("href")
    table.page.close()

    player.sees("The crown is yours")
    player.sees("1 win is waiting")
    expect(today.locator("#lead")).to_have_attribute("href", fresh)
    assert player.barriers() == []
    player.context.unroute_all()
    player.open("/")
    player.wait_until(lambda: not player.outbox(), "the win to be sent")
    told = account("GET", f"me/days/{last['date']}")
    assert (told["crown"], told["share"].splitlines()[1:3]) == (True, rest[:2])

    Held(today, "**/api/**")  # since the server's clock stays as it is
    today.clock.set_system_time(datetime.now(UTC) + timedelta(hours=10))
    expect(today.locator("#progress")).to_have_text("0 of 7 won")
    expect(today.locator("#crowning")).to_be_hidden()
