"""A curator's day, in Chromium, against a real server and its background process."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.curation.browsing import ask_for_a_deal, log_in, make_curator, open_candidate
from tests.processes import LIGHT_WORK, serving, wait_until

pytestmark = [pytest.mark.xdist_group("curator"), pytest.mark.once]


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with serving(home, PAZIENZA_DAYS_AHEAD=3, **LIGHT_WORK | {"PAZIENZA_RESERVE": 0}) as service:
        make_curator(PAZIENZA_HOME=home)
        yield service


@pytest.fixture
def admin(service, page):
    return log_in(page, service)


def test_a_curator_generates_previews_and_publishes_a_deal(service, admin):
    ask_for_a_deal(admin, "Hillside Steps")
    open_candidate(admin, "Hillside Steps")
    tableau = admin.locator(".card[data-pile^=t]")
    expect(tableau).to_have_count(25)
    shown = admin.locator(".card[data-pile=t1]").evaluate_all("all => all.map(c => c.dataset.code)")
    admin.get_by_role("button", name="Next move").click()
    expect(admin.locator("#caption")).to_contain_text("Move 1 of")
    admin.get_by_role("slider").press("End")
    expect(tableau).to_have_count(0)

    admin.get_by_role("button", name="Publish").click()
    expect(admin.get_by_text("Hillside Steps no. 31 is published.")).to_be_visible()
    status, deal = service.call("/api/v1/games/hillside-steps/numbered/31")
    assert (status, deal["difficulty"], deal["piles"]["t1"]) == (200, "hard", shown)


def test_a_curator_swaps_a_coming_daily(service, admin):
    wait_until(lambda: "Three Hills has its dailies" in service.log.read_text(), "the sweep")
    admin.get_by_role("link", name="Calendar of dailies").click()
    today = datetime.now(UTC).date()
    opened = admin.locator(f"#three-hills-{today}")
    expect(opened.get_by_role("link", name="par")).to_be_visible()
    expect(opened.get_by_role("button")).to_have_count(0)
    cell = admin.locator(f"#three-hills-{today + timedelta(days=3)}")
    before = cell.get_by_role("link", name="par").get_attribute("href")
    cell.get_by_role("button", name="Swap").click()
    expect(admin.get_by_text("has another deal of Three Hills")).to_be_visible()
    expect(cell.get_by_role("link", name="par")).not_to_have_attribute("href", before)
    cell.get_by_role("link", name="par").click()
    expect(admin.get_by_text("curatrice: Swapped in for")).to_be_visible()
