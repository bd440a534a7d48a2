import json
import shutil
import subprocess
import sys
from importlib import import_module

import pytest

from tests.clients import QUICK_GAME
from tests.live import todays_win, winning_moves
from tests.processes import CHECKOUT, environment


def test_a_generated_client_signs_up_wins_and_reads_its_streak(installation, tmp_path, monkeypatch):
    generate = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    options = ["--meta=none", f"--url={installation.url}/api/v1/schema", "--output-path=generated"]
    subprocess.run([*generate, *options], cwd=tmp_path, env=environment(), check=True)
    monkeypatch.syspath_prepend(tmp_path)
    package, models = import_module("generated"), import_module("generated.models")

    def operation(name):
        return import_module(f"generated.api.{name}").sync

    stranger = package.Client(installation.url)
    session = operation("players.sign_up")(client=stranger, body=models.SignUpRequest())
    player = package.AuthenticatedClient(installation.url, session.token)
    deal = operation("daily.get_today")(client=player).deals[0]
    moves = models.MovesRequest(**winning_moves(deal.to_dict()))
    win = operation("deals.submit_result")(deal.id, client=player, body=moves)
    assert win.result.move_count == deal.par
    assert operation("me.get_streaks")(client=player).current == 1


@pytest.mark.slow
def test_one_in_typescript_compiles_strictly_and_wins_a_daily(installation, tmp_path):
    if not shutil.which("npm"):
        pytest.skip("Node is not installed")
    folder = shutil.copytree(CHECKOUT / "tests" / "api" / "typescript", tmp_path / "client")

    def run(*command):
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    (folder / "schema.json").write_text(json.dumps(installation.caller()("GET", "schema")))
    run("npm", "ci", "--prefer-offline", "--ignore-scripts")
    run("node_modules/.bin/openapi-typescript", "schema.json", "--output=schema.ts")
    run("node_modules/.bin/tsc")
    line = " ".join(todays_win(installation)[2]["moves"])
    told = json.loads(run("node", "client.js", installation.url, QUICK_GAME, line))
    assert told == {"streak": 1, "stale": 1, "leads": True, "again": 304, "seed": "typed"}


def test_no_field_of_a_body_has_the_keyword_that_makes_a_generator_demand_it(stranger):
    shapes = stranger.read("schema")["components"]["schemas"]
    assert '"default":' not in json.dumps(shapes)
    assert shapes["NewDealRequest"]["properties"]["only_winnable"]["x-default"] is True


def test_no_game_or_kind_is_a_bare_string(stranger):
    shapes = stranger.read("schema")["components"]["schemas"]
    fields = [
        (shape, name, field.get("items", field).get("type"))
        for shape in shapes
        for name, field in shapes[shape].get("properties", {}).items()
        if name in ("game", "games", "late_games", "slug", "kind")
    ]
    assert len(fields) > 15
    assert [field for field in fields if field[2] == "string"] == []
