"""The benchmark's table, not its times."""

import sys

import pytest
from click.testing import CliRunner

from benchmarks import speed
from tests.processes import PAZIENZA


@pytest.fixture(autouse=True)
def _two_rounds(monkeypatch):
    monkeypatch.setattr(speed, "SHORT_RUN_ROUNDS", 2)


def table(*arguments):
    return CliRunner().invoke(speed.main, ["hillside-steps", "--deals=10", *arguments])


def test_an_absent_peer_is_said_to_be_absent():
    assert "| solvitaire | absent |  | 50×, not measured |" in table().stdout
    assert "absent" in table("--peer", "solvitaire=no-such-program").stdout


def test_a_peer_is_an_outside_command():
    peer = f"solvitaire={PAZIENZA} solve {{game}} --decks - --json --seconds {{seconds}}"
    cells = table("--peer", peer).stdout.splitlines()[-1].split(" | ")
    assert (cells[1], cells[6]) == ("proven par", "solvitaire")
    assert float(cells[8]) > 0


def test_a_peer_that_disagrees_stops_the_benchmark(tmp_path):
    peer = tmp_path / "pessimist.py"
    peer.write_text("""for _ in open(0): print('{"winnable": false, "ms": 1}')""")
    result = table("--peer", f"solvitaire={sys.executable} {peer}")
    assert result.exit_code == 1
    assert "solvitaire disagrees on hillside-steps" in result.stderr


def test_a_short_run_gives_its_median_round_and_a_long_one_its_only_round(monkeypatch):
    times = iter([9, 1, 4, speed.SHORT_RUN_MS])
    monkeypatch.setattr(speed, "SHORT_RUN_ROUNDS", 3)
    monkeypatch.setattr(speed, "answers", lambda *_: [{"winnable": True, "ms": next(times)}])
    assert speed.mean_ms(speed.median_round([], "")) == 4
    assert speed.mean_ms(speed.median_round([], "")) == speed.SHORT_RUN_MS
