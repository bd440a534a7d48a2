"""Each way of installing serves the whole product, far from the checkout."""

import subprocess
import sys
from urllib.request import Request, urlopen

import pytest

from tests.processes import CHECKOUT, environment, serving, wait_until
from tests.web.visitors import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.once]


def read(service, path, **headers):
    with urlopen(Request(service.url + path, headers=headers)) as response:
        return response.read().decode(errors="replace")


@pytest.mark.parametrize("way", ["a wheel", "git, with no compiler"])
def test_an_installed_pazienza_is_whole(tmp_path, browser, way):
    source, programs = f"git+{CHECKOUT.as_uri()}", tmp_path / "venv" / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)

    def pip(*arguments, **variables):
        subprocess.run(
            [programs / "pip", "-q", *arguments],
            check=True,
            env=environment(PYTHONPATH="", **variables),
        )

    pinned = ["--constraint", CHECKOUT / "constraints.txt"]
    if way == "a wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, source)
        pip("install", *pinned, *tmp_path.glob("*.whl"))
    else:
        pip("install", "--no-cache-dir", *pinned, source, CC="/no/compiler")
    with serving(tmp_path, program=programs / "pazienza", dealt=False, PYTHONPATH="") as service:
        assert len(service.call("/api/v1/games/spider-four/numbered")[1]["results"]) == 30
        assert "Partite numerate" in read(service, "/games/klondike", **{"Accept-Language": "it"})
        assert "Sette Vicoli" in read(service, "/", **{"Accept-Language": "it"})
        assert "Log in" in read(service, "/admin/")
        assert "PNG" in read(service, "/api/v1/games/seven-alleys/picture.png")[:4]
        assert "<use" in read(service, "/api/v1/games/seven-alleys/picture.svg")
        assert "Per quanto tempo" in read(service, "/it/privacy")
        visitor = Visitor(browser, service, service_workers="allow")
        visitor.page.goto("/games")
        visitor.wait_for_worker()  # which installs only if every file and page is there
        visitor.context.close()
        assert visitor.faults == []
        for file in (
            "js/pages/play.js",
            "cards/italian.svg",
            "curation/viewer.js",
            "icons/icon-192.png",
        ):
            assert read(service, f"/static/{file}")
        wait_until(lambda: service.call("/readyz")[0] == 200, "today's deals", seconds=900)
        fairness = [deal["fair"] for deal in service.call("/api/v1/daily")[1]["deals"]]
        assert fairness == 7 * [True if way == "a wheel" else None]
    assert service.log.read_text().count("solvers are not compiled") == (way != "a wheel")
