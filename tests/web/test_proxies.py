"""The site under a sub-path, behind real Caddy and real nginx as the manual configures them.

Caddy leaves the path on. nginx takes it off, and sends a Host with no port.
"""

import json
import re
import shutil
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from cli.serving.server import IDLE_SECONDS
from tests.clients import PASSWORD
from tests.processes import (
    CHECKOUT,
    Service,
    free_port,
    is_listening,
    pazienza,
    running,
    serving,
    wait_until,
)
from tests.web.visitors import CLIPBOARD, EVERY_ROUTE, PHONE

pytestmark = [pytest.mark.xdist_group("proxies"), pytest.mark.slow, pytest.mark.once]

BASE = "/games/cards"
MANUAL = (CHECKOUT / "docs" / "operating.md").read_text()
CONFIGURATIONS = dict(re.findall(r"```(caddyfile|nginx)\n(.*?)```", MANUAL, re.DOTALL))
PROGRAMS = {"caddy": shutil.which("caddy"), "nginx": shutil.which("nginx") or "/usr/sbin/nginx"}
LINKS = "[...document.querySelectorAll('a[href], link[href]')].map(link => link.href)"


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    home, front = tmp_path_factory.mktemp("hosted"), free_port()
    variables = {"PAZIENZA_URL": f"http://localhost:{front}{BASE}/", "PAZIENZA_PROXIES": 1}
    with serving(home, "--no-background", PAZIENZA_THROTTLE="off", **variables) as service:
        admin = ["manage", "createsuperuser", "--noinput", "--username", "nonna"]
        pazienza(*admin, PAZIENZA_HOME=home, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
        service.front = front
        yield service


@contextmanager
def proxying(name, behind, folder, change=lambda text: text):
    """Gives the site as it is seen from outside."""
    if not (program := PROGRAMS[name]) or not shutil.which(program):
        pytest.skip(f"{name} is not installed")
    text = change(CONFIGURATIONS["nginx" if name == "nginx" else "caddyfile"])
    text, file = text.replace(":8000", f":{behind.port}"), folder / "Caddyfile"
    if name == "caddy":
        text = text.replace("club.example.org {", f"http://localhost:{behind.front} {{")
        file.write_text("{\nadmin off\ndefault_bind 127.0.0.1\n}\n" + text)
        command = [program, "run", "--config", file]
    else:
        text = re.sub(" *ssl_.*\n", "", text.replace("443 ssl", f"127.0.0.1:{behind.front}"))
        kinds = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"]
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        file.write_text(f"{main} http {{ access_log off; {paths}\n{text} }}")
        command = [program, "-e", "stderr", "-p", folder, "-c", file]
    with running(command, folder / "proxy.log", HOME=folder) as process:
        wait_until(lambda: is_listening(behind.front) or process.poll(), name)
        assert process.poll() is None, (folder / "proxy.log").read_text()
        outside = Service(None, behind.front, behind.log)
        outside.url = f"http://localhost:{behind.front}{BASE}"
        yield outside


@pytest.fixture(params=PROGRAMS)
def hosted(request, behind, tmp_path):
    with proxying(request.param, behind, tmp_path) as outside:
        yield outside


def log_in_as_admin(visitor):
    visitor.page.goto(f"{BASE}/admin/")
    visitor.page.get_by_label("Username").fill("nonna")
    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.press("Log in")
    expect(visitor.page.get_by_role("button", name="Log out")).to_be_visible()


def strays(visitor, addresses):
    return {one for one in addresses if not one.startswith((f"{visitor.site.url}/", "blob:"))}


def test_a_player_wins_and_nothing_leaves_the_sub_path(hosted, visit):
    player = visit(hosted, service_workers="allow", **PHONE | CLIPBOARD)
    page = player.page
    page.goto(BASE)
    assert page.url == f"{hosted.url}/"
    player.requests.clear()
    expect(page.locator(".tile .level")).to_have_count(7)
    player.wait_for_worker()
    page.locator("[data-game=volcano-eleven]").click()
    player.wait_for_table()
    player.play(player.line(), by=player.by_taps)
    player.press("Challenge a friend")
    player.give_name("Anna")
    challenge = player.copied().split()[-1]
    links = {challenge, *page.evaluate(LINKS)}
    for route in [challenge, *(f"{BASE}/{one}" for one in EVERY_ROUTE if "<" not in one)]:
        player.open(route)
        links.update(page.evaluate(LINKS))
    assert strays(player, links | {request.url for request in player.requests}) == set()
    assert {cookie["path"] for cookie in player.context.cookies()} == {f"{BASE}/", f"{BASE}/device"}

    page.evaluate("localStorage.clear()")  # as Safari does
    page.goto(f"{BASE}/")
    expect(page.locator("#streak")).to_have_text("1")
    player.wait_for_answers()
    player.context.set_offline(True)
    page.goto(f"{BASE}/play/three-hills/today")
    player.wait_for_table()


def test_a_host_logs_in_and_makes_the_site_theirs(hosted, visit):
    host = visit(hosted)
    log_in_as_admin(host)
    host.page.get_by_role("link", name="Name, look and texts").first.click()
    name = f"Circolo {time.monotonic():.0f}"
    Image.effect_noise((900, 900), 60).save(logo := BytesIO(), "PNG")  # over the API's limit
    host.page.get_by_label("Name:").fill(name)
    host.page.get_by_label("Accent colour").fill("#ff3366")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": logo.getvalue()}
    host.page.get_by_label("New logo").set_input_files(file)
    host.press("Save and continue editing")
    host.sees("was changed successfully")
    assert {cookie["path"] for cookie in host.context.cookies()} == {f"{BASE}/"}

    def is_renamed():
        host.open(f"{BASE}/privacy")
        return host.page.locator(".brand").inner_text() == name

    host.wait_until(is_renamed, "the new name")
    assert host.barriers() == []
    host.page.goto(f"{BASE}/api/v1/docs")
    host.sees("/api/v1/daily")
    assert strays(host, {one.url for one in host.requests if one.url[:5] != "data:"}) == set()


def test_links_for_other_programs_have_the_public_address(hosted):
    player = hosted.sign_up()
    for _ in range(2):
        race = player("POST", "races", {"game": "klondike"})
    links = [race["url"], player("GET", "me/races?limit=1")["next"]]
    links.append(player("POST", "clubs", {"name": "Circolo"})["invite_link"])
    assert [link for link in links if not link.startswith(f"{hosted.url}/")] == []
    assert player("GET", links[1].removeprefix(f"{hosted.url}/api/v1/"))["results"]
    assert player("GET", "schema")["servers"] == [{"url": BASE}]


@pytest.mark.parametrize("is_chunked", [False, True])
def test_the_proxys_own_413_is_a_problem_document(hosted, is_chunked):
    body = b" " * (8 * 2**20 + 1)
    with closing(HTTPConnection(urlsplit(hosted.url).netloc, timeout=30)) as connection:
        connection.request("POST", f"{BASE}/api/v1/players", iter([body]) if is_chunked else body)
        response = connection.getresponse()
        refusal = json.load(response)
    assert (response.status, response.getheader("Content-Type")) == (
        413,
        "application/problem+json",
    )
    assert (refusal["code"], refusal["detail"][-5:]) == ("body_too_large", "8 MB.")


def test_the_admin_works_when_the_host_names_the_upstream(behind, tmp_path, visit):
    def naming_the_upstream(text):
        return text.replace("Host $host", "Host 127.0.0.1:8000")

    with proxying("nginx", behind, tmp_path, naming_the_upstream) as outside:
        log_in_as_admin(visit(outside))


def test_the_server_keeps_an_idle_connection_for_longer_than_any_proxy_does(behind):
    texts = [*CONFIGURATIONS.values(), (CHECKOUT / "Caddyfile").read_text()]
    longest = max(int(re.search(r"keepalive(?:_timeout)? (\d+)s", text)[1]) for text in texts)
    assert longest < IDLE_SECONDS
    with closing(HTTPConnection("127.0.0.1", behind.port, timeout=30)) as connection:
        for pause in longest + 1, 0:
            connection.request("GET", "/healthz")
            assert json.load(connection.getresponse()) == {"status": "alive"}
            time.sleep(pause)
