"""Every command and every piece of Python in the README and in docs/ is run, or is listed here."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import redis

from benchmarks.service import scratch_database
from games.catalog import GAMES
from games.decks import format_deck
from games.shuffle import shuffle
from tests.pages import PAGES, commands_in, in_every_page, python_in
from tests.processes import (
    CHECKOUT,
    LIGHT_WORK,
    Service,
    environment,
    free_port,
    pazienza,
    private_postgres,
    running,
    wait_until,
)

pytestmark = [pytest.mark.once, pytest.mark.xdist_group("docs")]

# Each key is a pattern that is sought in a command. A value that starts with test_ names a test.
NOT_RUN_HERE = {
    r"curl -s ": "test_the_curl_walk_and_the_example_client_wait_for_the_deals",
    r"^REDIS_URL='rediss://": "test_both_clients_verify_as_the_url_asks",
    r"^python3 examples/client\.py$": "test_the_example_client_wins_the_day",
    r"^pip install \.$": "test_an_installed_pazienza_is_whole",
    r"^python setup\.py build_ext --inplace$": "test_the_solvers_are_rebuilt_in_place",
    r"^docker-compose config$": "test_the_file_is_valid_and_has_no_default_secret",
    r"^kill -9$": "test_kill_9_of_the_web_server_under_load",
    r"\bdocker compose ": "it needs a Docker engine",
    r"^\.ci/run$": "it runs these tests",
    r"^npm (ci && npm run check|run fix)$": ".ci/run installs the tools and checks with them",
}

GAME = GAMES["marina-golf"]
PLACEHOLDERS = {
    r"\bGAME\b|<slug>": GAME.slug,
    r"\bN\b": "1",
    r"(?<=odds hillside-steps )FILE": "odds.jsonl",
    r"--decks FILE": "--decks decks.txt",
    r"backup FILE": 'backup "$PAZIENZA_HOME/new backup"',
    r"restore FILE": 'restore "$PAZIENZA_HOME/backup"',
    r"postgres://\S+|(?<=move_to_postgres )URL": "$POSTGRES",
    r"redis://\S+": "$REDIS",
    r"(?<=\./run)$": " serve",
}
# These go at the end, where they override what the page gives.
CHEAPER = {
    r"\./run test": "--collect-only -q",
    r"(run|pazienza) (survey|calibrate) ": "--deals 6",
    r"(run|pazienza) solve ": "--seconds 0.5",
    r"(run|pazienza) serve": "--workers 1 --port $PORT",
    r"createsuperuser": "--noinput --username nonna",
    r"celery .*worker": "--concurrency 1",
    r"benchmarks\.speed": "hillside-steps klondike --deals 3",
    r"benchmarks\.lines": "seven-alleys --deals 3 --seconds 0.5",
    r"benchmarks\.careful": "hillside-steps two-balconies --deals 4",
    r"benchmarks\.advice": "hillside-steps two-balconies --deals 2",
    r"benchmarks\.pars": "seven-alleys --deals 3 --seconds 0.5",
    r"benchmarks\.train_spider": "--games 4 --output weights.jsonl",
    r"benchmarks\.first_start": "--rounds 1",
    r"benchmarks\.reviews": "three-hills --reviews 1",
    r"benchmarks\.bounds": "spider-one --seconds 3 --survey-deals 2",
    r"benchmarks\.crowding": "--connections 3 --seconds 0.5",
    r"benchmarks\.fit_spider": "--deals 4 --tries 2",
    r"benchmarks\.difficulty": "hillside-steps --deals 30",
    r"benchmarks\.hints": "three-hills --hints 3",
    r"benchmarks\.load": "--seconds 2 --rounds 1",
    r"benchmarks\.races": "--races 3 --seconds 15",
    r"benchmarks\.day": "--game volcano-eleven --players 2 --rounds 1",
    r"benchmarks\.taps": "marina-golf --moves 4",
    r"benchmarks\.veterans": "--rounds 2",
    r"benchmarks\.scale": "--seconds 0.1 --sizes 15000 16000",
}
OUR_PROGRAMS = r"(\w+=\S+ )*(\./run|pazienza|python3?|pytest|\.venv/bin/celery|\. \.venv/\S+)( |$)"

# The real one installs first, which .ci/run has done with it.
RUN = """#!/bin/sh
[ "$1" = test ] && shift && exec python -m pytest "$@"
exec pazienza "$@"
"""
MY_ADAPTER = '#!/bin/sh\nexec pazienza solve "$1" --decks - --json --first --seconds "$2"\n'

COMMANDS = in_every_page(commands_in)
TO_RUN = [one for one in COMMANDS if not any(re.search(key, one.text) for key in NOT_RUN_HERE)]


def as_run_here(command):
    """The command on this test's own files and servers. Nothing else may be reached or run."""
    for placeholder, value in PLACEHOLDERS.items():
        command = re.sub(placeholder, value, command)
    is_ours = re.match(OUR_PROGRAMS, command) and not re.search(r"://|[\n;&|]|-m pip", command)
    assert is_ours, f"Give this a placeholder, or list it in NOT_RUN_HERE: {command}"
    return " ".join([command, *(more for key, more in CHEAPER.items() if re.search(key, command))])


def copy_checkout(folder):
    """Some commands write in the source tree."""
    ignored = (line.strip("/") for line in (CHECKOUT / ".gitignore").read_text().split())
    unwanted = shutil.ignore_patterns(".git", *(name for name in ignored if name != "*.so"))
    return shutil.copytree(CHECKOUT, folder / "pazienza", ignore=unwanted)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    root = copy_checkout(tmp_path_factory.mktemp("docs"))
    (root / ".venv").symlink_to(sys.prefix)
    (root / "decks.txt").write_text(format_deck(shuffle(GAME, "7")))
    known = {"deck": format_deck(shuffle(GAMES["hillside-steps"], "7")), "chance": 0.5, "won": True}
    (root / "odds.jsonl").write_text(json.dumps(known))
    for name, script in (("run", RUN), ("my-adapter", MY_ADAPTER)):
        (root / name).write_text(script)
        (root / name).chmod(0o755)
    return root


@pytest.fixture(scope="module")
def first_home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for arguments in (["migrate"], ["backup", home / "backup"]):
        done = pazienza("manage", *arguments, PAZIENZA_HOME=home)
        assert done.returncode == 0, done.stderr
    return home


@pytest.fixture
def postgres_url():
    with private_postgres() as server, scratch_database(server.url) as url:
        yield url


@pytest.mark.slow
@pytest.mark.parametrize("snippet", TO_RUN, ids=str)
def test_a_command_works(snippet, checkout, first_home, tmp_path, request):
    command, port = as_run_here(snippet.text), free_port()
    if "benchmarks.load" in command and not shutil.which("wrk"):
        pytest.skip("wrk is not installed")
    if re.search(r"benchmarks\.(day|taps)", command) and not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    variables = LIGHT_WORK | {
        "PAZIENZA_HOME": shutil.copytree(first_home, tmp_path / "home"),
        "PYTHONPATH": checkout,
        "PATH": f"{environment()['PATH']}:{checkout}",
        "PORT": port,
    }
    if "$POSTGRES" in command:
        variables["POSTGRES"] = request.getfixturevalue("postgres_url")
    if "$REDIS" in command:
        variables["REDIS"] = request.getfixturevalue("redis_server").url
    if is_celery := "celery " in command:
        variables["REDIS_URL"] = request.getfixturevalue("redis_server").url
    (log := checkout / "log").write_text("")

    with running(["bash", "-euc", command], log, **variables) as process:

        def keeps_running_until(condition):
            wait_until(lambda: process.poll() is not None or condition(), command)
            assert process.poll() is None, log.read_text()

        if is_celery:
            keeps_running_until(redis.Redis.from_url(variables["REDIS_URL"]).dbsize)
        elif "$PORT" in command:
            keeps_running_until(lambda: "is serving" in log.read_text())
            keeps_running_until(lambda: Service(process, port, log).call("/readyz")[0] == 200)
        elif (status := process.wait(timeout=600)) and " verify " in command:
            assert (status, log.read_text()[:7]) == (1, "Not won"), log.read_text()
        else:
            assert status == 0, log.read_text()
    assert "Traceback" not in log.read_text()


@pytest.mark.slow
def test_the_solvers_are_rebuilt_in_place(tmp_path):
    root = copy_checkout(tmp_path)
    compiled = set(root.glob("games/**/*.so"))
    for path in compiled:
        path.unlink()
    command = [sys.executable, "setup.py", "build_ext", "--inplace"]
    (compiler := tmp_path / "hasty-cc").write_text('#!/bin/sh\nexec cc "$@" -O0\n')
    compiler.chmod(0o755)
    subprocess.run(command, cwd=root, env=environment(CC=compiler), check=True)
    assert set(root.glob("games/**/*.so")) == compiled != set()


@pytest.mark.parametrize("snippet", in_every_page(python_in), ids=str)
def test_a_piece_of_python_runs(snippet):
    subprocess.run([sys.executable, "-c", snippet.text], cwd=CHECKOUT, check=True)


def test_the_pages_shuffle_is_the_engines():
    [block] = python_in((CHECKOUT / "docs" / "games.md").read_text())
    exec(block, names := {})
    for slug, game in GAMES.items():
        assert tuple(names["shuffle"](slug, "più 7", game.ordered_deck)) == shuffle(game, "più 7")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_its_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / (path or page.name)
        assert linked.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", linked.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


def test_every_command_is_run_or_listed():
    assert len([as_run_here(snippet.text) for snippet in TO_RUN]) >= 30


@pytest.mark.parametrize(("pattern", "reason"), NOT_RUN_HERE.items(), ids=NOT_RUN_HERE)
def test_what_is_listed_is_in_a_page_and_its_test_exists(pattern, reason):
    assert any(re.search(pattern, snippet.text) for snippet in COMMANDS)
    tests = "".join(path.read_text() for path in Path(__file__).parent.rglob("test_*.py"))
    assert not reason.startswith("test_") or f"def {reason}(" in tests


@pytest.mark.parametrize(
    "command", ["make all", "./run deal klondike 1; make", "EMAIL_URL=smtp://127.0.0.1 ./run"]
)
def test_an_unknown_program_or_server_is_refused_unrun(command):
    with pytest.raises(AssertionError, match="NOT_RUN_HERE"):
        as_run_here(command)


def test_commands_are_found_wherever_a_page_puts_them():
    page = """
Use `make all` or `./run`, and `pip install
it`, but not `par`, `GET daily`, `--seed 7` or `tests/pages.py`.

```sh
A=1 ./run solve \\
    klondike    # or `npm test`
```

```json
{"not": "this one"}
```

| `pazienza manage …` | Effect |
| --- | --- |
| `check` | like `git status` |
"""
    assert set(commands_in(page)) == {
        *("make all", "./run", "pip install it", "A=1 ./run solve klondike", "npm test"),
        *("pazienza manage check", "git status"),
    }
