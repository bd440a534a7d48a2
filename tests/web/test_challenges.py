"""A challenge on the site, and the way to another player's moves."""

import pytest
from playwright.sync_api import expect

from tests.live import winning_moves
from tests.web.visitors import CLIPBOARD, PHONE

pytestmark = pytest.mark.xdist_group("site")


def challenge_at(sender, route):
    deal = sender("GET", route)
    result = sender("POST", f"deals/{deal['id']}/results", winning_moves(deal))["result"]
    return deal, result, "challenges/" + sender("POST", f"deals/{deal['id']}/challenges")["id"]


@pytest.mark.slow
def test_a_challenge_goes_from_a_win_to_a_comparison(visit):
    sender, taker = visit(**CLIPBOARD), visit(**PHONE)
    sender.sit_down("/play/volcano-eleven/2").play(sender.line(), by=sender.by_dragging)
    sender.press("Challenge a friend")
    sender.give_name("Anna")
    link = sender.copied().split()[-1]
    taker.page.goto(link)
    taker.sees("Anna challenges you to the same deal of Volcano Eleven.")
    assert taker.barriers() == []
    taker.press("Take the challenge")
    taker.give_name("Bruno")
    taker.wait_for_table()
    sender.page.goto(link)
    sender.sees("Taken, not yet won: Bruno.")

    taker.sit_down("/play/volcano-eleven/2")  # by another way than the challenge's page
    taker.play(taker.line(), by=taker.by_taps)
    taker.page.get_by_role("link", name="See how you compare").click()
    expect(taker.page.locator("tbody tr")).to_have_count(2)
    sender.page.goto("/challenges")
    sender.sees("Taken and won: Bruno.")
    assert sender.barriers() == []


def test_the_headline_says_if_the_sender_had_help_and_a_link_whether_it_is_open(visit, site):
    sender, reader = site.named("Anna"), visit()
    deal_id = sender("GET", "games/three-hills/numbered/6")["id"]
    sender("POST", f"deals/{deal_id}/hint", {"moves": []})
    _, result, route = challenge_at(sender, f"deals/{deal_id}")
    heading = reader.page.get_by_role("heading", level=1)
    reader.page.goto(f"/{route}")
    expect(heading).to_have_text(f"Anna won in {result['move_count']} moves, with help")
    sender("DELETE", f"{route}/entry")
    reader.press("Take the challenge")
    reader.press("Skip")
    expect(heading).to_have_text("This challenge has been withdrawn")
    reader.page.goto("/challenges/0123456789abcdef")
    expect(heading).to_have_text("There is no such challenge")


def test_another_players_moves_are_shown_only_after_a_warning(visit, site):
    curious = site.sign_up()
    deal, result, route = challenge_at(site.sign_up(), "games/three-hills/numbered/5")
    reader = visit(**PHONE).become(curious)
    reader.page.goto(f"/{route}")
    reader.page.get_by_role("link", name=str(result["move_count"]), exact=True).click()
    reader.sees("Watching another player’s moves counts as help.")
    assert reader.barriers() == []
    expect(reader.page.locator(".card")).to_have_count(0)
    assert not curious("GET", f"deals/{deal['id']}/progress")["assisted"]
    reader.press("Watch")
    reader.page.locator(".card").first.wait_for()
    assert curious("GET", f"deals/{deal['id']}/progress")["assisted"]


def test_sealed_moves_are_no_link_and_their_address_says_why(visit, site):
    _, result, route = challenge_at(site.sign_up(), "daily/today/three-hills")
    reader = visit(**PHONE)
    reader.page.goto(f"/{route}")
    reader.sees("The moves stay secret while others are still playing.")
    expect(reader.page.locator("#board a")).to_have_count(0)
    reader.page.goto(f"/results/{result['id']}")
    reader.sees("The moves stay secret until")
    expect(reader.page.locator(".tools")).to_be_hidden()
    assert reader.barriers() == []
    reader.page.get_by_role("link", name="Play this deal").click()
    reader.wait_for_table()
