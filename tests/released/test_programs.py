"""A program written against a release keeps working."""

import json
import os
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.processes import CHECKOUT, environment
from tests.released import openapi, surface
from tests.released.releases import every_release, losses, recorded

pytestmark = pytest.mark.once

WSGI_CALL = """
from wsgiref.util import setup_testing_defaults
from config.wsgi import application

setup_testing_defaults(request := {"PATH_INFO": "/healthz"})
application(request, lambda status, headers: print(status))
"""


@every_release
def test_the_api_has_only_grown(release, stranger):
    assert openapi.breaks(recorded(release, "openapi"), stranger.read("schema")) == []


@every_release
def test_names_commands_and_tasks_take_the_arguments_that_they_took(release):
    today = surface.surface(imported_names=True)
    assert list(surface.breaks(recorded(release, "surface"), today)) == []


@every_release
@pytest.mark.filterwarnings("ignore")
def test_an_environment_gives_the_settings_that_it_gave(release, tmp_path):
    cases = json.loads((release / "settings.json").read_text().replace("$TMP", str(tmp_path)))
    assert cases
    for case in cases:
        variables = environment(**{"PAZIENZA_HOME": tmp_path / "home"} | case["environment"])
        with patch.dict(os.environ, variables, clear=True):
            settings = runpy.run_path(str(CHECKOUT / "config" / "settings.py"))
        assert losses(case["settings"], settings) == [], case["environment"]


@pytest.mark.parametrize(
    ("command", "variables", "said"),
    [
        (["python", "-c", WSGI_CALL], {}, "200 OK"),
        (["celery", "--app", "config", "report"], {}, "deals.tasks.sweep"),
        (["python", "-c", "from config.cli import main; main()", "--help"], {}, "solve"),
        (["django-admin", "check"], {"DJANGO_SETTINGS_MODULE": "config.settings"}, "no issues"),
        (["python", CHECKOUT / "manage.py", "check"], {}, "no issues"),
    ],
    ids=["config.wsgi", "celery --app config", "config.cli:main", "config.settings", "manage.py"],
)
def test_an_entry_point_still_starts(tmp_path, command, variables, said):
    program, *arguments = command
    output = subprocess.check_output(
        [Path(sys.executable).with_name(program), *arguments],
        env=environment(PAZIENZA_HOME=tmp_path, **variables),
        cwd=tmp_path,
        text=True,
    )
    assert said in output


def test_installing_still_gives_the_command():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert (project["name"], project["scripts"]["pazienza"]) == ("pazienza", "config.cli:main")
