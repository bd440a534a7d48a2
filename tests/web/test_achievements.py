"""Achievements on their page, on the win's panel and on Today."""

import pytest
from playwright.sync_api import expect

from tests.live import solvers_line
from tests.web.visitors import PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]


def win_elsewhere(site, player, numbers):
    for number in numbers:
        deal = player("GET", f"games/hillside-steps/numbered/{number}")["id"]
        player("POST", f"deals/{deal}/results", {"moves": solvers_line(site, deal)})


def win_here(visitor, number, is_offline=False):
    """Only the last move is played at the table."""
    deal = visitor.call("GET", f"games/hillside-steps/numbered/{number}")["id"]
    *start, last = solvers_line(visitor.site, deal)
    visitor.store(f"game:{deal}", {"moves": start, "isSaved": False})
    visitor.sit_down(f"/play/{deal}").wait_for_move(len(start))
    if is_offline:
        visitor.page.route("**/api/v1/**", lambda request: request.abort())
    visitor.play([last], by=visitor.by_keys)
    if not is_offline:
        visitor.page.locator(".victory-notes > div").first.wait_for(state="attached")
        visitor.wait_for_answers()


def times_asked(visitor):
    return len(visitor.sent("GET", "me/achievements"))


def test_a_visitor_sees_them_all_and_is_made_no_guest(visit):
    visitor = visit(**PHONE)
    visitor.open("/achievements")
    expect(visitor.page.locator("#nearest")).to_contain_text("Off the Mark")
    expect(visitor.page.locator("#ahead li")).to_have_count(21)
    expect(visitor.page.locator("#earned")).to_be_hidden()
    assert (visitor.guests_made(), times_asked(visitor), visitor.barriers()) == (0, 0, [])


def test_a_player_with_a_past_is_told_only_what_is_new_and_only_once(visit, site):
    win_elsewhere(site, player := site.sign_up(), range(1, 9))
    visitor = visit(preferences={"autoFinish": False}, locale="it-IT", **PHONE).become(player)
    page, news = visitor.page, visitor.page.locator(".achievement.is-new")
    win_here(visitor, 9)
    assert (visitor.stored("achievements")["news"], news.count()) == ([], 0)

    win_here(visitor, 10)
    expect(news).to_contain_text("2 nuovi traguardiCi prendi gustoDare i numeri")
    assert visitor.barriers() == []
    win_here(visitor, 11)
    assert (news.count(), times_asked(visitor)) == (0, 2)

    visitor.open("/achievements")
    expect(page.locator("#earned li").first).to_contain_text("Ci prendi gusto")
    expect(page.locator("#earned #first-win time")).to_be_visible()
    expect(page.locator("#ahead #wins-100")).to_contain_text("11 su 100")
    expect(page.locator("#nearest li")).to_contain_text("Non c’è due senza tre")
    assert visitor.barriers() == []


def test_today_follows_the_next_without_asking_and_tells_what_was_earned_offline(visit, site):
    win_elsewhere(site, player := site.sign_up(), range(1, 9))
    visitor = visit(preferences={"autoFinish": False}, **PHONE).become(player)
    note = visitor.page.locator("#achievement")
    visitor.open("/")
    expect(note).to_contain_text("Next achievementA Taste for ItWin 10 deals.8 of 10")
    win_here(visitor, 9)
    visitor.open("/")
    expect(note).to_contain_text("9 of 10")
    assert (times_asked(visitor), visitor.barriers()) == (1, [])

    win_here(visitor, 10, is_offline=True)
    visitor.wait_until(lambda: any(":win:" in key for key in visitor.outbox()), "the win")
    visitor.page.goto("/healthz")
    visitor.page.unroute_all(behavior="wait")
    visitor.open("/")
    expect(note).to_contain_text("2 new achievements")
    visitor.open("/")
    expect(note).to_contain_text("Next achievementThree in a Row")
    assert times_asked(visitor) == 2

    visitor.store("achievements", visitor.stored("achievements") | {"date": "2020-01-01"})
    visitor.open("/")
    visitor.wait_until(lambda: times_asked(visitor) == 3, "a new day's request")
