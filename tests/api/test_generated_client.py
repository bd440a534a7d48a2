import subprocess
import sys
from importlib import import_module

from tests.live import winning_moves
from tests.processes import environment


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
