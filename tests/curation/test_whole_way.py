"""From Generate to a player's table, on PostgreSQL, with Redis, beat and a Celery worker."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browsers import chromium
from tests.curation.browsing import ask_for_a_deal, log_in, make_curator, open_candidate
from tests.processes import CELERY, running, serving
from tests.web.visitors import PHONE, Visitor

TOP_ROW = "all => all.map(card => card.dataset.code)"


@pytest.fixture
def browser(database_url):
    """It lives inside the database's fixture, since Django makes no query while it is open."""
    with chromium() as browser:
        yield browser


@pytest.mark.slow
def test_a_generated_deal_is_solved_by_a_worker_published_and_won(
    production, tmp_path, browser, page
):
    variables = production | {"PAZIENZA_DAYS_AHEAD": 1, "PAZIENZA_RESERVE": 0}
    with ExitStack() as stack:
        service = stack.enter_context(serving(tmp_path, "--no-background", **variables))
        make_curator(PAZIENZA_HOME=tmp_path, **variables)
        admin = log_in(page, service)
        ask_for_a_deal(admin, "Hillside Steps")
        expect(admin.get_by_text("0 found in 0 shuffles")).to_be_visible()

        for name, *options in (["worker", "--concurrency=1"], ["beat"]):
            command, log = [*CELERY, name, *options], tmp_path / f"{name}.log"
            stack.enter_context(running(command, log, PAZIENZA_HOME=tmp_path, **variables))
        open_candidate(admin, "Hillside Steps")
        expect(admin.locator(".field-careful_chance")).to_contain_text("%", timeout=120_000)
        expect(admin.locator(".card[data-pile=t1]")).to_have_count(5)
        shown = admin.locator(".card[data-pile=t1]").evaluate_all(TOP_ROW)
        line = admin.locator(".field-line .readonly").inner_text().split()
        admin.get_by_role("button", name="Publish").dblclick()
        expect(admin.get_by_text("Hillside Steps no. 31 is published.")).to_be_visible()

        player = Visitor(browser, service, preferences={"autoFinish": False}, **PHONE)
        stack.callback(player.context.close)
        player.sit_down("/play/hillside-steps/31")
        assert player.page.locator(".card[data-pile=t1]").evaluate_all(TOP_ROW) == shown
        player.play(line, by=player.by_taps)
        expect(player.page.get_by_role("dialog")).to_contain_text("Right on par.")
        player.wait_for_answers()

        admin.reload()
        expect(admin.locator("#players td").nth(1)).to_have_text("1")
        assert player.faults == []
