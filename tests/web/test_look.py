"""The menu and the two themes."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

PAPER = {"light": "rgb(247, 242, 230)", "dark": "rgb(20, 26, 24)"}


# What of the menu is cut off, too small for a finger, or under something else.
OUT_OF_REACH = """() => [...document.querySelectorAll("nav a, footer a, footer button")].filter(link => {
    link.scrollIntoView({block: link.closest("footer") ? "start" : "end"});
    const {left, right, top, width, height} = link.getBoundingClientRect();
    const isSmall = link.closest("nav") && Math.min(width, height) < 44;
    const isCovered = !link.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    return isSmall || isCovered || left < 0 || right > 320 || link.scrollWidth > Math.ceil(width);
}).map(link => link.textContent)"""


def test_the_menu_is_in_reach_on_the_smallest_phone_in_italian_with_no_script(visit):
    small = PHONE | {"viewport": {"width": 320, "height": 568}}
    page = visit(**small, java_script_enabled=False, locale="it-IT").page
    page.goto("/games")
    for place, name, path in (
        ("Amici", "Classifiche", "/leaderboards"),
        ("Tu", "Profilo", "/account"),
    ):
        link = page.get_by_role("navigation", name="Sito").get_by_role("link", name=place)
        expect(link).to_be_in_viewport(ratio=1)
        link.tap()
        page.get_by_role("navigation", name=place).get_by_role("link", name=name).tap()
        page.wait_for_url(path)
        assert page.evaluate(OUT_OF_REACH) == []


@pytest.mark.parametrize("device", PAPER)
def test_colours_follow_the_device_unless_a_theme_is_chosen(visit, device):
    page = visit(color_scheme=device).page
    page.goto("/games")
    for chosen in ("", *PAPER):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", chosen)
        expect(page.locator("body")).to_have_css("background-color", PAPER[chosen or device])
        expect(page.locator("html")).to_have_css("color-scheme", chosen or device)
