"""A one-time link carries a player to another device."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]


def test_a_guest_goes_on_with_their_streak_on_another_device(visit, regular):
    phone, laptop = visit(**PHONE).become(regular), visit()
    phone.open("/account")
    phone.press("Add a device")
    code = phone.page.locator("dialog code").inner_text()
    expect(phone.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    assert phone.barriers() == []

    laptop.open("/link")
    laptop.page.get_by_label("Code").fill(code.lower())
    laptop.page.keyboard.press("Enter")
    laptop.sees(f"Play as {regular('GET', 'me')['name']}?")
    assert laptop.barriers() == []
    laptop.page.get_by_role("button", name="Yes, that is me").dblclick()
    expect(laptop.page.locator("#streak")).to_have_text("1")
    assert laptop.guests_made() == 0
    phone.sees("You can now play on both devices.")
    expect(phone.page.locator("#devices li")).to_have_count(2)

    laptop.open(f"/link#{code}")
    laptop.sees("This code is wrong, used or out of date.")


def test_a_link_changes_nothing_until_it_is_agreed_to(visit, site):
    owner, other = site.sign_up(), visit()
    link = "/link#" + owner("POST", "device-links")["code"]
    member = site.sign_up(f"nonna{secrets.token_hex(4)}")
    for player, answer in [
        (owner, "Open the link on the other one."),
        (member, "Log out first"),
        (site.sign_up(), "Go on only if the link is yours."),
    ]:
        other.become(player).open("/link")
        other.page.evaluate("address => { location.href = address }", link)  # no new page loads
        other.sees(answer)
        assert other.stored("token") == player.token
    assert len(owner("GET", "me/tokens")["results"]) == 1
