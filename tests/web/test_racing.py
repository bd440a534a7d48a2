"""A race up to its first win: the invitation, the lobby, the table, and the ways back to them."""

import re

import pytest
from playwright.sync_api import expect

from tests.clients import QUICK_GAME
from tests.processes import wait_until
from tests.web.visitors import MARKUP, PHONE

pytestmark = pytest.mark.xdist_group("site")


def lobby_of(host, *guests):
    route = "races/" + host("POST", "races", {"game": QUICK_GAME})["id"]
    for guest in guests:
        guest("PUT", f"{route}/seat")
    return route


def test_an_invitation_leads_to_a_seat_and_today_leads_back_to_it(visit, site):
    host, friend = site.sign_up(), visit(**PHONE)
    host("PATCH", "me", {"display_name": MARKUP})
    route = lobby_of(host)
    friend.page.goto("/races/0123456789abcdef")
    friend.sees("There is no such race")
    friend.page.goto(f"/{route}/replay")
    friend.sees("Nothing to replay")
    friend.page.get_by_role("link", name="Go to the race").click()
    heading = friend.page.get_by_role("heading", level=1)
    expect(heading).to_contain_text(MARKUP)
    expect(heading).to_contain_text("invites you to a race")
    assert (friend.barriers(), friend.guests_made()) == ([], 0)
    friend.press("Join the race")
    friend.give_name("Anna Rossi")
    expect(friend.page.locator("#racers bdi")).to_have_text([MARKUP, "Anna Rossi"])
    assert friend.barriers() == []

    friend.page.goto("/")
    friend.page.get_by_role("link", name="Back to the lobby").click()
    friend.press("Leave")
    friend.page.wait_for_url("**/races")
    friend.open("/")
    assert len(friend.sent("GET", "me/races?limit=20")) == 2  # Today's first visit, and /races
    host("PUT", f"{route}/seat"), site.sign_up()("PUT", f"{route}/seat")
    host("POST", f"{route}/start")
    friend.page.goto(f"/{route}")
    expect(heading).to_contain_text("race has begun")
    expect(friend.page.locator("#join")).to_be_hidden()


def test_a_racer_gets_the_race_by_any_way_and_no_help_in_it(visit, site):
    host, racer = site.sign_up(), site.sign_up()
    route = lobby_of(host, racer)
    phone = visit(is_new=True, **PHONE).become(racer)
    host("POST", f"{route}/start")
    wait_until(lambda: host("GET", route)["deal"], "the start")
    deal = host("GET", route)["deal"]
    racer("DELETE", f"{route}/seat")

    phone.sit_down(f"/play/{deal}")
    expect(phone.page.locator(".racers li")).to_have_count(2)
    expect(phone.page.locator("#subheading")).to_contain_text("Race")
    expect(phone.page.locator("#lesson")).to_have_count(0)
    phone.wait_until(lambda: not host("GET", route)["racers"][1]["away"], "the return")
    phone.press("Hint")
    expect(phone.page.locator("#toast")).to_have_text("There is no help during a race.")
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    assert phone.barriers() == []
    line = phone.line()
    phone.play(line[:8], by=phone.by_taps)
    phone.wait_until(lambda: host("GET", route)["racers"][1]["percent"], "the progress")
    phone.wait_for_save(line[:8])

    laptop = visit().become(racer)
    laptop.page.goto("/")
    expect(laptop.page.get_by_role("link", name="Back to the race")).to_be_visible()
    laptop.page.get_by_role("link", name="Three Hills · Race").click()
    expect(laptop.page.locator(".racers li")).to_have_count(2)
    laptop.sit_down(f"/play/{deal}?race={route.partition('/')[2]}")
    host("PUT", f"deals/{deal}/progress", {"moves": line[:-1]})
    rival = laptop.page.locator(".racers progress").first
    expect(rival).to_have_attribute("value", re.compile("^9"))

    host("PUT", f"deals/{deal}/progress", {"moves": line})
    expect(phone.page.locator(".racers")).to_contain_text("★")
    phone.press("Hint")
    phone.sees("Ask the solver?")


def test_namesakes_are_told_apart_in_a_lobby(visit, site):
    annas = [site.named("Anna") for _ in range(2)]
    host = visit().become(annas[0])
    host.page.goto(f"/{lobby_of(*annas)}")
    names = [f"Anna #{anna('GET', 'me')['id'][:4]}" for anna in annas]
    expect(host.page.locator("#racers bdi")).to_have_text(names)
