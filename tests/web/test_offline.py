"""After one visit to Today, the site opens and plays with no connection."""

import re
import shutil
from datetime import UTC, datetime, timedelta
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from games.catalog import DAILY_GAMES
from tests.processes import CHECKOUT, free_port, serving
from tests.web.lines import line_to
from tests.web.visitors import GOLF, KLONDIKE, PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

QUIET = {"PAZIENZA_THROTTLE": "off"}
NEXT_WORKER = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing") await new Promise(go => setTimeout(go, 50));
    return worker.state;
}"""


@pytest.fixture
def line(site):
    with line_to(site) as line:
        yield line


def after_one_visit(visit, site, account=None, **options):
    player = visit(site, service_workers="allow", **options)
    if account:
        player.become(account)
    player.look_at_today()
    return player


def test_with_the_server_stopped_a_daily_is_won_across_a_reload_and_counts_later(visit, tmp_path):
    port = free_port()
    with serving(tmp_path, "--no-background", port=port, **QUIET) as site:
        player = after_one_visit(visit, site, **PHONE)
    page = player.page
    page.goto("/")
    page.locator(".tile[data-game=marina-golf]").tap()
    player.wait_for_table()
    player.play(player.line()[:20], by=player.by_taps)
    table = player.table()
    page.reload()
    player.wait_for_move(20)
    assert player.table() == table
    player.play(player.line()[20:], by=player.by_taps)
    player.sees("Your win is kept on this device")
    following = page.get_by_role("link", name="Next: ").get_attribute("href")
    page.goto("/")
    expect(page.locator("#lead")).to_have_attribute("href", following)
    expect(page.locator("#progress")).to_have_text("1 of 7 won")
    player.sees("1 win is waiting on this device")
    expect(page.locator(".tile.is-won")).to_contain_text("Marina Golf")
    expect(page.locator("#streak")).to_have_text("0")

    with serving(tmp_path, "--no-background", port=port, **QUIET):
        expect(page.locator("#streak")).to_have_text("1")
        expect(page.locator("#due")).not_to_contain_text("waiting")
        [result] = player.call("GET", "me/results")["results"]
    assert (result["on_time"], result["seconds"], result["played_seconds"] > 0) == (
        True,
        None,
        True,
    )


@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_every_daily_and_its_rules_open_and_what_cannot_says_so(visit, line, fault):
    player = after_one_visit(visit, line)
    getattr(line, fault)()
    for game in DAILY_GAMES:
        player.sit_down(f"/play/{game.slug}/today").play(player.line()[:3], by=player.by_keys)
    player.press("Help")
    player.page.get_by_role("link", name="Strategy").click()
    expect(player.page.get_by_role("heading", name="Rules")).to_be_visible()
    player.sit_down("/play/three-hills/today")
    if fault == "stall":
        player.page.get_by_role("img", name="Offline").wait_for()
    player.press("Hint")
    player.sees("help needs a connection")
    player.page.goto("/leaderboards")
    player.sees("This page needs a connection")
    line.mend()
    expect(player.page.get_by_role("heading", name="Leaderboards")).to_be_visible()


def test_games_begun_elsewhere_and_fresh_deals_of_them_are_kept(visit, site, line):
    account = site.sign_up()
    begun = account("GET", "games/marina-golf/numbered/4")["id"]
    account("PUT", f"deals/{begun}/progress", {"moves": ["draw"] * 3})
    player = after_one_visit(visit, line, account)
    line.cut()
    player.page.reload()
    player.page.get_by_role("link", name="Marina Golf · No. 4").click()
    player.wait_for_table()
    assert player.move_count() == 3
    assert len({player.sit_down("/play/marina-golf/new").deal_id for _ in range(3)} - {begun}) == 3
    player.page.goto("/play/marina-golf/new")
    player.sees("This needs a connection")


def test_tomorrows_deals_are_kept_and_after_them_the_last_ones_are_offered(visit, line):
    # Its tomorrow has always begun in Kiritimati.
    player = after_one_visit(visit, line, timezone_id="Pacific/Pago_Pago")
    page = player.page
    links = page.locator(".tile[data-game]")
    today = links.first.get_attribute("href")
    line.cut()
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=1))
    page.reload()
    expect(page.locator(".tile .level")).to_have_count(7)
    tomorrow = links.first.get_attribute("href")
    assert tomorrow != today
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=3))
    page.reload()
    player.sees("These are the last ones kept.")
    expect(links.first).to_have_attribute("href", tomorrow)


def test_the_kept_site_follows_the_language_and_the_theme(visit, line):
    player = after_one_visit(visit, line)
    page = player.page
    with page.expect_event("load"):
        player.press("Italiano")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    player.look_at_today()
    line.cut()
    page.goto("/settings")
    page.get_by_label("Tema").select_option("dark")
    page.get_by_label("Lingua").select_option("en")
    player.sees("Serve la connessione")
    expect(page.get_by_label("Lingua")).to_have_value("it")
    player.sit_down("/play/three-hills/today")
    expect(page.locator("html[lang=it][data-theme=dark]")).to_have_count(1)


def test_a_first_move_keeps_the_site_for_someone_who_came_by_a_link(visit, line):
    player = visit(line, service_workers="allow").sit_down(KLONDIKE)
    player.play(["draw"], by=player.by_keys)
    player.wait_for_worker()
    line.cut()
    assert player.sit_down(KLONDIKE).move_count() == 1


def test_a_release_comes_by_itself_whole_and_between_games(visit, tmp_path):
    port, code = free_port(), tmp_path / "code"
    shutil.copytree(CHECKOUT / "web", code / "web")
    styles = code / "web" / "static" / "css" / "table.css"
    styles.write_text(f"{styles.read_text()}\n/* A later release. */\n")
    upgraded = {"port": port, "PYTHONPATH": code, **QUIET}

    def releases_shown():
        names = page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
        return set(re.findall(r"/static/([0-9a-f]{12})/", " ".join(names)))

    with serving(tmp_path, "--no-background", port=port, **QUIET) as site:
        player = after_one_visit(visit, site)
        page = player.page
        player.sit_down(GOLF).play(["draw"] * 2, by=player.by_keys)
        [first] = releases_shown()

    with serving(tmp_path, "--no-background", **upgraded) as site:
        assert page.evaluate(NEXT_WORKER) == "installed"
        player.sit_down(GOLF).play(["draw"], by=player.by_keys)
        assert releases_shown() == {first}
        page.goto("/")
        waiting = "navigator.serviceWorker.getRegistration().then(one => !!one.waiting)"
        player.wait_until(lambda: not page.evaluate(waiting), "the new worker")
    assert player.sit_down(GOLF).move_count() == 3
    [second] = releases_shown()
    assert second != first

    # A release that cannot be fetched whole is not taken.
    styles.write_text(f"{styles.read_text()}\n/* And another. */\n")
    with serving(tmp_path, "--no-background", "--workers", "1", **upgraded) as site:
        urlopen(f"{site.url}/service-worker.js").close()
        (code / "web" / "static" / "js" / "rules" / "finish.js").unlink()
        assert page.evaluate(NEXT_WORKER) == "redundant"
    assert player.sit_down(GOLF).move_count() == 3
    assert releases_shown() == {second}


def test_with_no_connection_no_other_deal_passes_for_a_fair_one(visit, site, line):
    account = site.sign_up()
    begun = account("GET", "games/three-hills/numbered/4")["id"]
    account("PUT", f"deals/{begun}/progress", {"moves": ["draw"]})
    player = after_one_visit(visit, line, account)
    line.cut()
    player.page.goto("/settings")
    player.page.get_by_label("Fair deals only").check()
    player.page.goto("/play/three-hills/new")
    player.sees("A fair deal needs a connection")
    player.page.goto("/settings")
    player.page.get_by_label("Fair deals only").uncheck()
    player.sit_down("/play/three-hills/new")
