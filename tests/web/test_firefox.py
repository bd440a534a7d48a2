"""A smaller set in Debian's Firefox, which Playwright drives by WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.lines import line_to

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

# Firefox can emulate neither touch nor a wish for less motion, so the site's own setting stands in.
BY_HAND = {
    "preferences": {"lessMotion": True, "autoFinish": False},
    "reduced_motion": None,
    "service_workers": "allow",
}


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is not installed")
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=program)
        yield browser
        browser.close()


@pytest.mark.parametrize(
    ("slug", "way"),
    [
        ("three-hills", "by_dragging"),
        ("volcano-eleven", "by_keys"),
        ("seven-alleys", "by_keys"),
        ("two-balconies", "by_dragging"),
        ("spider-one", "by_dragging"),
    ],
)
def test_a_game_of_each_family_is_won(visit, slug, way):
    player = visit(**BY_HAND).sit_down(f"/play/{slug}/1")
    player.play(player.line(), by=getattr(player, way))
    expect(player.page.get_by_role("dialog")).to_contain_text("Right on par.")


def test_a_daily_is_won_offline_across_a_reload_and_counts_later(visit, site):
    with line_to(site) as line:
        player = visit(line, **BY_HAND)
        player.look_at_today()
        line.cut()
        player.sit_down("/play/hillside-steps/today").play(player.line()[:9], by=player.by_keys)
        player.page.reload()
        player.wait_for_move(9)
        player.play(player.line()[9:], by=player.by_keys)
        player.sees("Your win is kept on this device")
        player.page.goto("/")
        player.sees("1 win is waiting")
        line.mend()
        expect(player.page.locator("#streak")).to_have_text("1")
        player.page.evaluate("localStorage.clear()")
        player.page.reload()
        expect(player.page.locator("#streak")).to_have_text("1")
