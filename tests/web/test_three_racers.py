"""Three newcomers on phones, from an invitation to a rematch, on PostgreSQL with Redis."""

import re

import pytest
from playwright.sync_api import expect

from tests.live import winning_moves
from tests.processes import LIGHT_WORK, private_postgres, serving
from tests.web.visitors import PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

NAMES = ["Anna Rossi", "Bruno", "Carla"]


@pytest.fixture
def hosted(tmp_path, redis_server):
    with private_postgres() as postgres:
        servers = {"DATABASE_URL": postgres.url, "REDIS_URL": redis_server.url}
        with serving(tmp_path, PAZIENZA_DAYS_AHEAD=1, **LIGHT_WORK | servers) as service:
            yield service


def start(host, *others):
    """Gives a winning line of the deal, once all are at its table."""
    expect(host.page.locator("#racers bdi")).to_have_count(1 + len(others))
    host.press("Start the race")
    for racer in (host, *others):
        racer.wait_for_table()
        expect(racer.page.locator(".racers li")).to_have_count(1 + len(others))
    deal = host.call("GET", f"deals/{host.deal_id}")
    assert deal["fair"]
    return winning_moves(deal)["moves"]


def finish(racer, line, heading):
    racer.play(line[racer.move_count() :], by=racer.by_taps)
    panel = racer.page.get_by_role("dialog")
    expect(panel.get_by_role("heading")).to_have_text(heading)
    assert racer.barriers() == []
    panel.get_by_role("link", name="See the result").click()


def score(racer):
    return racer.page.locator("#wins div")


def test_from_the_link_to_the_rematch(hosted, visit):
    options = PHONE | {"preferences": {"autoFinish": False}}
    anna, bruno, carla = racers = [visit(hosted, **options) for _ in NAMES]
    anna.page.goto("/races")
    anna.page.locator("#open").get_by_label("Game").select_option("Volcano Eleven")
    anna.press("Open a lobby")
    anna.give_name(NAMES[0])
    anna.sees("Send the link to at least one friend.")
    link = anna.page.url
    for guest, name in zip(racers[1:], NAMES[1:], strict=True):
        guest.page.goto(link)
        guest.sees("invites you to a race")
        assert guest.barriers() == []
        guest.press("Join the race")
        guest.give_name(name)
        guest.sees("to start.")
    expect(anna.page.locator("#racers bdi")).to_have_text(NAMES)
    assert anna.barriers() == []
    line = start(anna, bruno, carla)

    # Carla drops out, and comes back by Today to a table that still has her rivals.
    carla.play(line[: len(line) // 2], by=carla.by_taps)
    lane = anna.page.locator(".racers li").filter(has_text="Carla")
    expect(lane.locator("progress")).to_have_attribute("value", re.compile("^[1-9]"))
    carla.page.goto("/healthz")
    expect(lane).to_contain_text("Away", timeout=60_000)
    carla.page.goto("/")
    carla.sees("Your race at Volcano Eleven is under way.")
    assert carla.barriers() == []
    carla.page.locator("#unfinished").get_by_role("link").click()
    carla.wait_for_table()
    expect(carla.page.locator(".racers li")).to_have_count(3)
    assert carla.move_count() == len(line) // 2
    expect(lane).not_to_contain_text("Away")

    finish(bruno, line, "You won the race!")
    for loser in anna, carla:
        expect(loser.page.locator(".race-ending")).to_contain_text("Bruno won the race.")
    assert anna.barriers() == []
    finish(carla, line, "You finished 2nd.")
    anna.page.get_by_role("link", name="See the result").click()
    for racer in racers:  # Bruno's page has been open since before Carla finished
        expect(racer.page.locator("#placings bdi")).to_have_text(["Bruno", "Carla", "Anna Rossi"])
        expect(racer.page.locator(".placing-rank")).to_have_text(["1st", "2nd", ""])
    expect(score(anna).first).to_have_text("Bruno1")
    assert anna.barriers() == []

    carla.page.get_by_role("link", name="Replay side by side").click()
    expect(carla.page.locator(".pane h2")).to_have_text(["1st · Bruno", "2nd · You"])
    assert carla.barriers() == []
    carla.page.get_by_role("slider").fill(str(len(line)))
    expect(carla.page.locator(".pane .is-done")).to_have_count(2)
    carla.page.get_by_role("link", name="Leave the table").click()

    anna.page.get_by_role("button", name="Rematch").dblclick()
    anna.sees("Who is racing?")
    for racer in bruno, carla:
        racer.sees("Anna Rossi wants a rematch.")
        racer.press("Join the rematch")
    finish(anna, start(anna, bruno, carla), "You won the race!")
    anna.sees("After 2 races together")
    expect(score(anna)).to_have_text(["You1", "Bruno1", "Carla0"])

    bruno.call("DELETE", "me")
    carla.page.goto(link)
    carla.sees("You finished 2nd.")
    expect(carla.page.locator("#placings li").first).to_contain_text("A former player")
    assert carla.barriers() == []
