"""docker-compose.yml, without Docker: its own commands, run as plain processes."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from threading import Thread
from wsgiref.simple_server import make_server

import pytest
import yaml
from django.core.handlers.wsgi import WSGIRequest

from api.throttles import address_of
from results.models import Result
from tests.clients import at_once
from tests.live import (
    assert_seven_wins_and_a_streak,
    has_one_daily_a_game,
    is_fully_scheduled,
    todays_win,
)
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


def config(variables):
    if not shutil.which("docker-compose"):
        pytest.skip("docker-compose is not installed")
    command = ["docker-compose", "--env-file", os.devnull, "config", "--format", "json"]
    return subprocess.run(command, cwd=CHECKOUT, env=environment(**variables), capture_output=True)


@pytest.fixture
def _caddy():
    if not shutil.which("caddy"):
        pytest.skip("Caddy 2.7 or later is not installed")


@pytest.mark.once
def test_the_file_is_valid_and_has_no_default_secret():
    assert json.loads(config(SECRETS).stdout)["services"].keys() == SERVICES.keys()
    for name in SECRETS:
        assert name.encode() in config(SECRETS | {name: ""}).stderr


@pytest.mark.once
@pytest.mark.parametrize(("choice", "has_ipv6"), [("", True), ("false", False)])
def test_the_proxys_network_has_ipv6_so_that_docker_hides_no_address(choice, has_ipv6):
    project = json.loads(config(SECRETS | {"PAZIENZA_IPV6": choice}).stdout)
    [network] = (project["networks"][name] for name in project["services"]["proxy"]["networks"])
    assert network.get("enable_ipv6", False) is has_ipv6


@pytest.mark.once
@pytest.mark.usefixtures("_caddy")
def test_behind_the_proxy_each_visitor_is_counted_by_their_own_address(settings, tmp_path):
    proxies = int(SERVICES["web"]["environment"]["PAZIENZA_PROXIES"])
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": proxies}
    front, back = free_port(), free_port()

    def tell_address(environ, start_response):
        start_response("200 OK", [])
        return [address_of(WSGIRequest(environ)).encode()]

    def counted_as(source):
        with closing(HTTPConnection(source, front, timeout=30)) as visitor:
            headers = {"Host": f"localhost:{front}", "X-Forwarded-For": "192.0.2.1"}
            visitor.request("GET", "/", headers=headers)
            return visitor.getresponse().read().decode()

    command = ["caddy", "run", "--config", CHECKOUT / "Caddyfile"]
    ends = {"PAZIENZA_URL": f"http://localhost:{front}", "PAZIENZA_UPSTREAM": f"localhost:{back}"}
    with (
        make_server("127.0.0.1", back, tell_address) as web,
        running(command, tmp_path / "proxy.log", HOME=tmp_path, **ends),
    ):
        Thread(target=web.serve_forever, daemon=True).start()
        try:
            wait_until(lambda: is_listening(front), "the proxy")
            assert [counted_as("::1"), counted_as("127.0.0.1")] == ["::/64", "127.0.0.1"]
        finally:
            web.shutdown()


@pytest.mark.usefixtures("_caddy")
@pytest.mark.slow
def test_two_web_processes_and_two_workers_share_one_database_behind_the_proxy(
    production, tmp_path
):
    front, *ports = (free_port() for _ in range(3))
    variables = {
        name: re.sub(r"\$\{.*", "", value) for name, value in SERVICES["web"]["environment"].items()
    }
    variables |= production | {
        "PAZIENZA_HOME": tmp_path,
        "PAZIENZA_URL": f"http://127.0.0.1:{front}/",  # as people write it
    }
    variables |= {"PAZIENZA_UPSTREAM": f"127.0.0.1:{ports[0]}", "HOME": tmp_path}

    def here(words, port=0):
        local = {"8000": str(port), "0.0.0.0": "127.0.0.1", "/etc/caddy": str(CHECKOUT)}
        local["$$"] = "$"
        pattern = "|".join(map(re.escape, local))
        return [re.sub(pattern, lambda found: local[found[0]], word) for word in words]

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
