"""The benchmark's table, not its times."""

import sys

import pytest
from click import ClickException
from click.testing import CliRunner

from benchmarks import bounds, pars, speed
from games.catalog import GAMES
from games.solvers import Budget
from tests.processes import PAZIENZA

PEER = "black-hole-solitaire"


@pytest.fixture(autouse=True)
def _two_rounds(monkeypatch):
    monkeypatch.setattr(speed, "SHORT_RUN_ROUNDS", 2)


def table(*arguments):
    return CliRunner().invoke(speed.main, ["hillside-steps", "--deals=10", *arguments])


def test_an_absent_peer_is_said_to_be_absent():
    assert table().stdout.endswith(f"| {PEER} | absent |  |\n")
    assert "absent" in table("--peer", f"{PEER}=no-such-program").stdout


def test_every_row_fills_the_columns():
    lines = table("volcano-eleven", "spider-one", "--deals=1").stdout.splitlines()
    assert [line.count("|") for line in lines] == [10] * 5
    assert lines[-1].endswith("| none |  |  |")


@pytest.mark.parametrize("name", [PEER, "fc-solve", "lonelybot", "solitaire-player", "solvitaire"])
def test_a_peers_name_is_accepted(name):
    assert speed.read_peer(f"{name}=my-adapter") == (name, "my-adapter")


def test_a_peer_is_an_outside_command():
    peer = f"{PEER}={PAZIENZA} solve {{game}} --decks - --json --seconds {{seconds}}"
    cells = table("--peer", peer).stdout.splitlines()[-1].split(" | ")
    assert (cells[1], cells[6]) == ("proven par", PEER)
    assert 0 < int(cells[2]) < 10
    assert float(cells[8].removesuffix(" |")) > 0


def test_a_peer_that_disagrees_stops_the_benchmark(tmp_path):
    peer = tmp_path / "pessimist.py"
    peer.write_text("""for _ in open(0): print('{"winnable": false, "ms": 1}')""")
    result = table("--peer", f"{PEER}={sys.executable} {peer}")
    assert result.exit_code == 1
    assert f"{PEER} disagrees on hillside-steps" in result.stderr


def test_a_peer_that_decides_nothing_stops_the_benchmark(tmp_path):
    peer = tmp_path / "doubter.py"
    peer.write_text("""for _ in open(0): print('{"winnable": null, "ms": 1000}')""")
    result = table("--peer", f"{PEER}={sys.executable} {peer}")
    assert result.exit_code == 1
    assert "no deal of hillside-steps that both decided" in result.stderr


def test_giving_up_is_counted_on_both_sides_and_proves_no_par():
    won, gave_up = {"winnable": True, "ms": 1, "par_proven": True}, {"winnable": None, "ms": 0}
    row = speed.ROWS[0]
    assert speed.describe(row, [won, gave_up])[1:4] == ["par, NOT ALWAYS PROVEN", 1, 1]
    assert speed.compare(row, [won, won], [won, gave_up])[0] == f"{PEER} (1 undecided)"


def test_a_command_that_ended_by_itself_was_not_interrupted():
    with pytest.raises(ClickException, match="not by Ctrl-C"):
        bounds.interrupt(["sh", "-c", "trap '' INT; cat > /dev/null"], "", after=0)


def test_short_runs_take_turns_and_give_their_median_round(monkeypatch):
    times = {"ours": [9, 1, 4], "quick": [5, 7, 6], "slow": [speed.SHORT_RUN_MS]}
    order = []

    def answers(command, decks):
        order.extend(command)
        return [{"winnable": True, "ms": times[command[0]].pop()}]

    monkeypatch.setattr(speed, "SHORT_RUN_ROUNDS", 3)
    monkeypatch.setattr(speed, "answers", answers)
    rounds = speed.median_rounds(*(speed.Run([name], "") for name in times))
    assert list(map(speed.mean_ms, rounds)) == [4, 6, speed.SHORT_RUN_MS]
    assert order == ["ours", "quick", "slow", "ours", "quick", "ours", "quick"]


@pytest.mark.parametrize(("count", "size"), [(1, 1), (99, 1), (100, 2), (450, 5), (500, 6)])
def test_the_tail_reaches_to_the_99th_percentile(count, size):
    assert pars.tail_size(count) == size


def test_screening_leaves_the_longest_par_as_the_whole_budget_gives_it():
    budgets = [Budget(nodes=nodes, seconds=None) for nodes in (50, 500, 5_000)]
    screened, whole = (
        pars.screened_pars(GAMES["seven-alleys"], "wary", range(1, 31), some)
        for some in (budgets, budgets[-1:])
    )
    assert screened[0] == whole[0]
    assert screened != whole
    assert all(bound >= par for bound, par in zip(screened, whole, strict=True))


def test_pars_tells_plain_beams_from_wary_ones():
    game, budget = GAMES["seven-alleys"], Budget(nodes=20_000, seconds=None)
    plain, wary = (pars.par_of(game, beams, 100151, budget) for beams in pars.BEAMS)
    assert wary.moves < plain.moves


def test_pars_says_that_a_screened_median_is_a_bound():
    def row(*options):
        return CliRunner().invoke(pars.main, ["seven-alleys", "--deals=3", *options]).stdout

    assert row().replace("at most ", "") == row("--no-screen") != row()
