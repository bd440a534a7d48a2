"""A curator's day, in Chromium, against a real server and its background process."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.processes import LIGHT_WORK, pazienza, serving, wait_until

pytestmark = [pytest.mark.xdist_group("curator"), pytest.mark.once]

MAKE_CURATOR = """
curator = Player(username="curatrice", is_staff=True)
curator.set_password("sette di denari")
curator.save()
curator.groups.add(Group.objects.get(name="Curators"))
"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with serving(home, PAZIENZA_DAYS_AHEAD=3, **LIGHT_WORK | {"PAZIENZA_RESERVE": 0}) as service:
        assert pazienza("manage", "shell", "-c", MAKE_CURATOR, PAZIENZA_HOME=home).returncode == 0
        yield service


@pytest.fixture
def admin(service, page):
    page.goto(f"{service.url}/admin/")
    page.get_by_label("Username").fill("curatrice")
    page.get_by_label("Password").fill("sette di denari")
    page.get_by_role("button", name="Log in").click()
    return page


def test_a_curator_generates_previews_and_publishes_a_deal(service, admin):
    admin.get_by_role("link", name="Candidates").click()
    admin.get_by_role("link", name="Generate").click()
    admin.get_by_label("Game").select_option(label="Hillside Steps")
    admin.get_by_label("Difficulty").select_option(label="Hard")
    admin.get_by_label("How many").fill("1")
    admin.get_by_role("button", name="Generate").click()
    admin.locator("#result_list").get_by_role("link", name="Hillside Steps").click()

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
