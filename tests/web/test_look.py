"""The menu and the two themes."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

PAPER = {"light": "rgb(247, 242, 230)", "dark": "rgb(20, 26, 24)"}


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without"])
def test_the_menu_opens_by_touch_and_leads_on(visit, scripts):
    page = visit(**PHONE, java_script_enabled=scripts).page
    page.goto("/games")
    link = page.get_by_role("link", name="Archive")
    expect(link).to_be_hidden()
    page.get_by_text("Menu").tap()
    link.tap()
    page.wait_for_url("/archive")


def test_the_menu_closes_on_a_tap_outside_or_on_its_button(visit):
    page = visit(**PHONE).page
    page.goto("/games")
    for close in (lambda: page.touchscreen.tap(20, 100), page.get_by_text("Menu").tap):
        page.get_by_text("Menu").tap()
        expect(page.locator("nav")).to_be_visible()
        close()
        expect(page.locator("nav")).to_be_hidden()


def test_the_menu_works_by_keyboard_and_closes_on_escape_or_when_it_is_left(visit):
    page = visit(**PHONE).page
    page.goto("/games")
    for key in ("Tab", "Tab", "Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="Today", exact=True)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("nav")).to_be_hidden()
    expect(page.get_by_text("Menu")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator("nav")).to_be_visible()
    page.keyboard.press("Shift+Tab")
    expect(page.locator("nav")).to_be_hidden()


def test_a_wide_screen_shows_the_links_and_no_button(visit):
    page = visit(viewport={"width": 1366, "height": 657}).page
    page.goto("/games")
    expect(page.locator("nav a:visible")).to_have_count(10)
    expect(page.get_by_text("Menu")).to_be_hidden()


@pytest.mark.parametrize("device", PAPER)
def test_colours_follow_the_device_unless_a_theme_is_chosen(visit, device):
    page = visit(color_scheme=device).page
    page.goto("/games")
    for chosen in ("", *PAPER):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", chosen)
        expect(page.locator("body")).to_have_css("background-color", PAPER[chosen or device])
        expect(page.locator("html")).to_have_css("color-scheme", chosen or device)
