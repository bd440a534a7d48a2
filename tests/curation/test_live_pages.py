"""Pages on which the solver is at work, in Chromium. The test does that work, when it chooses."""

import pytest
from playwright.sync_api import expect

from curation.candidates import add_candidate
from curation.tasks import curate
from deals.solving import solve_waiting, stubborn
from games.catalog import GAMES
from games.shuffle import shuffle
from tests.browsers import chromium
from tests.clients import QUICK_GAME, at_once
from tests.curation.browsing import log_in, make_curator
from tests.curation.pages import CANDIDATES

pytestmark = pytest.mark.slow

GAME = GAMES[QUICK_GAME]
# Two submissions before the first is answered, as a double click makes them.
SEND_TWICE = """async button => {
    const sent = [];
    addEventListener("submit", event => sent.push(!event.defaultPrevented));
    button.click(), button.click();
    return sent;
}"""


@pytest.fixture
def browser(database_url):
    """It lives inside the database's fixture, since Django makes no query while it is open."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def admin(installation, database_url, tmp_path, hasty_solver, page):
    make_curator(PAZIENZA_HOME=tmp_path, DATABASE_URL=database_url)
    return log_in(page, installation)


def in_the_background(work):
    """Django refuses queries in the thread of Playwright's event loop."""
    return at_once(work)[0]


def test_a_curator_works_on_while_the_solver_does(installation, admin):
    first = in_the_background(lambda: add_candidate(GAME, shuffle(GAME, "1"), "1"))
    admin.goto(f"{installation.url}{CANDIDATES}{first.id}/change/")
    admin.get_by_role("button", name="Save").click()
    message = admin.get_by_text("was changed successfully")
    admin.get_by_label("Note").fill("half a thou")
    in_the_background(lambda: solve_waiting(first, stubborn()))
    expect(admin.get_by_role("button", name="Publish")).to_be_visible()
    admin.get_by_role("button", name="Next move").click()
    in_the_background(curate)
    expect(admin.locator(".field-careful_chance")).to_contain_text("50.0%")
    expect(admin.locator("#caption")).to_contain_text("Move 1 of")
    expect(admin.get_by_label("Note")).to_have_value("half a thou")
    expect(message).to_be_visible()

    admin.goto(f"{installation.url}{CANDIDATES}generate/?game={QUICK_GAME}&wanted=2")
    assert admin.get_by_role("button", name="Generate").evaluate(SEND_TWICE) == [True, False]
    rows, progress = admin.locator("#result_list tbody tr"), admin.locator("progress")
    rows.get_by_role("checkbox").check()
    in_the_background(curate)
    expect(progress).to_have_count(0)
    expect(rows.get_by_role("checkbox")).to_be_checked()  # so the list waits
    rows.get_by_role("checkbox").uncheck()
    rows.get_by_role("checkbox").blur()
    expect(rows).to_have_count(3)

    admin.locator("#action-toggle").check()
    admin.get_by_label("Action:").select_option(label="Discard")
    admin.get_by_role("button", name="Go").click()
    admin.get_by_role("button", name="Yes, discard 3").click()
    expect(admin.get_by_text("Discarded: 3.")).to_be_visible()
