"""A start serves at once, while another process deals the open dates."""

import json
import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from deals.calendar import open_dates, today
from deals.models import Daily
from deals.schedule import missing_dailies
from tests.clients import at_once
from tests.processes import CHECKOUT, environment, first_running, serving, wait_until

# Holds the dealer back, as a slow machine would.
GATE = """
import os, sys, time
while "cli.serving.dealer" in sys.orig_argv and not os.path.exists({opened!r}):
    time.sleep(0.05)
"""


@pytest.fixture
def starting(database_url, tmp_path):
    """A server on an empty database, whose dealer waits for `let_it_deal()`."""
    opened = tmp_path / "opened"
    variables = first_running(GATE.format(opened=str(opened)), tmp_path)
    variables |= {"DATABASE_URL": database_url, "PAZIENZA_METRICS_TOKEN": "sesamo"}
    with serving(tmp_path, "--no-background", dealt=False, **variables) as service:
        assert not Daily.objects.exists()
        service.let_it_deal = opened.touch
        yield service


def curl_walk(service):
    blocks = re.findall(r"```sh\n(.*?)```", (CHECKOUT / "README.md").read_text(), re.DOTALL)
    [walk] = [block for block in blocks if "curl" in block]
    walk = walk.replace("http://127.0.0.1:8000", service.url).replace("./run", "pazienza")
    return subprocess.check_output(["bash", "-euc", walk], env=environment(), text=True)


def refused_routes(service):
    """From the metrics, read with the token that `starting` sets."""
    request = Request(f"{service.url}/metrics", headers={"Authorization": "Bearer sesamo"})
    with urlopen(request, timeout=30) as page:
        return set(re.findall(r'route="([^"]*)",status="503"', page.read().decode()))


def test_it_serves_before_it_deals_and_deals_today_first(starting):
    def refusal():
        with pytest.raises(HTTPError) as caught:
            starting.caller()("GET", "daily")
        return caught.value.code, json.load(caught.value)["code"], caught.value.headers

    for status, code, headers in at_once(*[refusal] * 40):
        assert (status, code) == (503, "deals_not_ready")
        assert int(headers["Retry-After"]) > 0
    assert starting.sign_up()("GET", "games/klondike/numbered/1")["winnable"]
    assert starting.call("/readyz")[0] == 503
    assert not Daily.objects.exists()

    starting.let_it_deal()
    wait_until(lambda: not starting.is_dealing(), "the open dates")
    first = Daily.objects.order_by("pk")[:7]
    assert {daily.date for daily in first} == {today(UTC, first[0].deal.created_at)}
    assert not missing_dailies(open_dates(first[0].deal.created_at))
    assert starting.call("/readyz")[0] == 200


def test_the_curl_walk_and_the_example_client_wait_for_the_deals(starting):
    with ThreadPoolExecutor() as pool:
        walk, client = pool.submit(curl_walk, starting), pool.submit(starting.run_example_client)
        try:
            wait_until(lambda: len(refused_routes(starting)) == 2, "both to be refused")
        finally:
            starting.let_it_deal()
    assert walk.result().splitlines()[-1] == "1"
    assert client.result().endswith("Streak: 1\n")


def test_a_dealer_that_is_killed_is_replaced(starting):
    find = ["pgrep", "-P", str(starting.process.pid), "-f", "cli.serving.dealer"]
    os.kill(int(subprocess.check_output(find)), signal.SIGKILL)
    starting.let_it_deal()
    wait_until(lambda: starting.call("/readyz")[0] == 200, "today's deals")
