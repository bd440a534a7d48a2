"""The plugin with which .ci/run chooses each pass's tests, and refuses skips."""

import re
import subprocess
import sys

import pytest

from tests.processes import CHECKOUT, environment

pytestmark = [pytest.mark.once, pytest.mark.slow]

KINDS = """
import pytest

def test_plain(): pass
def test_database(db): pass
def test_browser(browser): pass
def test_production(production): pass

@pytest.mark.slow
def test_slow(): pass

@pytest.mark.once
def test_once(): pass

@pytest.mark.once
def test_wrongly_once(player): pass

@pytest.mark.once
@pytest.mark.postgresql
def test_marked(): pass
"""
SKIPS = """
import pytest
from games.catalog import GAMES
from tests.corpus import corpus_rows

def test_skips(): pytest.skip("no program")
def test_corpus(): corpus_rows(GAMES["klondike"])

@pytest.mark.xfail
def test_excused(): assert False
"""


def run_pass(folder, source, *options, **variables):
    (file := folder / "test_sample.py").write_text(source)
    (folder / "conftest.py").write_text("from tests.conftest import *")
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "--confcutdir", folder]
    command += ["-m", "", "-p", "tests.passes", "-p", "no:cacheprovider", *options, file]
    return subprocess.run(command, cwd=CHECKOUT, env=environment(**variables), capture_output=True)


@pytest.mark.parametrize(
    ("url", "chosen"),
    [
        ("", "plain database browser slow once wrongly_once"),
        ("postgres://127.0.0.1/never-opened", "plain database production slow wrongly_once marked"),
    ],
    ids=["sqlite", "postgresql"],
)
def test_each_pass_takes_the_tests_that_its_database_bears_on(tmp_path, url, chosen):
    listing = run_pass(tmp_path, KINDS, "--collect-only", "-q", DATABASE_URL=url).stdout.decode()
    assert set(re.findall(r"::test_(\w+)", listing)) == set(chosen.split())


@pytest.mark.parametrize(("corpus", "summary"), [("absent", "2 failed, 1 skip"), (".", "3 failed")])
def test_only_the_lack_of_the_whole_corpus_excuses_a_skip(tmp_path, corpus, summary):
    done = run_pass(tmp_path, SKIPS, PAZIENZA_CORPUS=tmp_path / corpus)
    assert (done.returncode, summary in done.stdout.decode()) == (1, True), done.stdout


def test_a_module_cannot_skip_itself(tmp_path):
    done = run_pass(tmp_path, "import pytest; pytest.importorskip('no_such_module')")
    assert b"Nothing may skip here" in done.stdout
