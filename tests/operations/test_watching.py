import json
import logging

import pytest

from config.celery import app
from deals.tasks import sweep
from games.catalog import DAILY_GAMES
from operations.logs import JSONFormatter, PlainFormatter
from tests.clients import line_of, problem
from tests.processes import pazienza

SCRAPER = {"HTTP_AUTHORIZATION": "Bearer sesamo"}


def test_metrics_are_private(client, settings):
    problem(client.get("/metrics", HTTP_AUTHORIZATION="Bearer "), 404, "not_found")
    settings.METRICS_TOKEN = "another"
    problem(client.get("/metrics", **SCRAPER), 401, "invalid_token")


def test_metrics_show_requests_days_the_reserve_and_failures(
    stranger, client, settings, hasty_solver
):
    settings.METRICS_TOKEN, settings.DAYS_AHEAD = "sesamo", 1
    for game in DAILY_GAMES:
        assert "pazienza_days_ready 0.0" in client.get("/metrics", **SCRAPER).text
        sweep(game.slug)
    assert app.tasks[sweep.name].apply(["chess"]).failed()
    stranger.get("deals/nothing")
    page = client.get("/metrics", **SCRAPER).text
    for line in (
        "pazienza_days_ready 1.0",
        'pazienza_reserve_deals{difficulty="hard",game="three-hills"} 1.0',
        'pazienza_reserve_deals{difficulty="hard",game="klondike"} 0.0',
        'pazienza_fair_reserve_deals{difficulty="hard",game="three-hills"} 1.0',
        'pazienza_task_failures_total{task="deals.tasks.sweep"} 1.0',
        'seconds_count{method="GET",route="/api/v1/deals/<id:deal_id>",status="404"}',
    ):
        assert line in page


@pytest.mark.parametrize("formatter", [JSONFormatter(), PlainFormatter()], ids=["json", "text"])
def test_a_fault_that_quotes_a_token_or_a_line_is_logged_without_them(player, alleys, formatter):
    line = line_of(alleys)
    fault = ValueError(f"Failing row contains ({' '.join(line)}, {line}, {player.token})")
    record = logging.makeLogRecord({"msg": str(fault), "exc_info": (ValueError, fault, None)})
    entry = formatter.format(record)
    assert entry.count("[withheld]") >= 4
    assert not [word for word in [*line, player.token] if word in entry]
    if isinstance(formatter, JSONFormatter):
        assert json.loads(entry)["exception"].startswith("ValueError")


@pytest.mark.once
def test_production_passes_djangos_deployment_checks(tmp_path):
    public = {"PAZIENZA_HOME": tmp_path, "PAZIENZA_URL": "https://cards.example.org"}
    check = ["manage", "check", "--deploy", "--fail-level=WARNING"]
    assert "no issues" in pazienza(*check, PAZIENZA_PROXIES=1, **public).stdout
    assert pazienza(*check, **public).stderr.startswith("Error: PAZIENZA_PROXIES")
