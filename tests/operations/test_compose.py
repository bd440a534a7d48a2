"""docker-compose.yml, without Docker: its own commands, run as plain processes."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack

import pytest
import yaml

from results.models import Result
from tests.clients import at_once
from tests.config.test_serving import assert_seven_wins_and_a_streak, is_fully_scheduled
from tests.operations.test_faults import has_one_daily_a_game, todays_win
from tests.processes import (
    CHECKOUT,
    Service,
    environment,
    free_port,
    is_listening,
    running,
    wait_until,
)

SERVICES = yaml.safe_load((CHECKOUT / "docker-compose.yml").read_text())["services"]
SECRETS = {"PAZIENZA_URL": "https://cards.example.org", "SECRET_KEY": "s", "POSTGRES_PASSWORD": "p"}


def test_the_file_is_valid_and_has_no_default_secret():
    if not shutil.which("docker-compose"):
        pytest.skip("docker-compose is not installed")

    def config(variables):
        command = ["docker-compose", "--env-file", os.devnull, "config", "--format", "json"]
        return subprocess.run(
            command, cwd=CHECKOUT, env=environment(**variables), capture_output=True
        )

    assert json.loads(config(SECRETS).stdout)["services"].keys() == SERVICES.keys()
    for name in SECRETS:
        assert name.encode() in config(SECRETS | {name: ""}).stderr


@pytest.mark.slow
def test_two_web_processes_and_two_workers_share_one_database_behind_the_proxy(
    production, tmp_path
):
    if not shutil.which("caddy"):
        pytest.skip("Caddy 2.7 or later is not installed")
    front, *ports = (free_port() for _ in range(3))
    variables = {
        name: re.sub(r"\$\{.*", "", value) for name, value in SERVICES["web"]["environment"].items()
    }
    variables |= production | {
        "PAZIENZA_HOME": tmp_path,
        "PAZIENZA_URL": f"http://127.0.0.1:{front}",
    }
    variables |= {"PAZIENZA_UPSTREAM": f"127.0.0.1:{ports[0]}", "HOME": tmp_path}

    def here(words, port=0):
        local = {"8000": str(port), "0.0.0.0": "127.0.0.1", "/etc/caddy": str(CHECKOUT)}
        return [re.sub("|".join(local), lambda found: local[found[0]], word) for word in words]

    def is_healthy(name, port=0):
        check = here(SERVICES[name]["healthcheck"]["test"][1:], port)
        return not subprocess.run(
            check, env=environment(**variables), capture_output=True
        ).returncode

    with ExitStack() as stack:
        for name, port in [
            *(("web", port) for port in ports),
            *[("worker", 0)] * 2,
            ("beat", 0),
            ("proxy", 0),
        ]:
            command = here(SERVICES[name]["command"], port)
            stack.enter_context(running(command, tmp_path / f"{name}.log", **variables))
            if name == "web":
                wait_until(lambda port=port: is_healthy("web", port), "the web server")
        wait_until(lambda: is_listening(front) and is_fully_scheduled(), "the workers")
        assert is_healthy("worker")

        for _ in range(48):  # more stalled uploads than the server has threads
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", front)))
            head = f"POST /api/v1/players HTTP/1.1\r\nHost: 127.0.0.1:{front}\r\n"
            head += "Content-Type: application/json"
            stalled.sendall(f"{head}\r\nContent-Length: 99\r\n\r\n{{".encode())
        proxy, second = (Service(None, port, None) for port in (front, ports[1]))
        assert_seven_wins_and_a_streak(proxy)

        player = proxy.sign_up()
        win, twin = todays_win(proxy), second.caller(player.token)
        wins = at_once(*[lambda: player(*win), lambda: twin(*win)] * 5)
        assert len({won["result"]["id"] for won in wins}) == 1
    assert Result.objects.count() == 8
    assert has_one_daily_a_game()
    logged = "".join((tmp_path / f"{name}.log").read_text() for name in ("worker", "beat"))
    assert any(
        "has its dailies" in json.loads(line)["message"]
        for line in logged.splitlines()
        if line[:1] == "{"
    )
