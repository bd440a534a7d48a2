"""What holds for every family's solver."""

import json
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalog import GAMES
from games.engine import replay, status
from games.errors import IllegalMove, NotWon
from games.moves import DRAW, REDEAL, format_moves
from games.solvers import Budget, Solved, Unknown, dispatch, solve
from games.solvers.freecell import FreeCellSearch
from games.solvers.meter import Meter
from tests.games.tables import SMALL, every_game, first_winnable, opening, wander
from tests.processes import CHECKOUT


def run_python(script, *arguments, **options):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True, **options)


@every_game
@settings(max_examples=12)
@given(seed=st.integers(0, 10**6), steps=st.integers(0, 40), first=st.booleans())
def test_every_line_wins_from_any_position(game, seed, steps, first):
    *_, position = wander(game, seed, steps)
    outcome = solve(game, position, SMALL, first=first)
    if isinstance(outcome, Solved):
        assert status(game, replay(game, position, format_moves(outcome.line))) == "won"


@every_game
def test_no_position_on_a_winning_line_is_called_unwinnable_or_given_a_longer_par(game):
    seed, won = first_winnable(game)
    for played in range(0, len(won.line) + 1, len(won.line) // 12):
        outcome = solve(game, replay(game, opening(game, seed), won.line[:played]), SMALL)
        assert outcome.winnable is not False
        if outcome.winnable and outcome.shortest:
            assert len(outcome.line) <= len(won.line) - played


@pytest.mark.parametrize(("line", "error"), [((REDEAL,), IllegalMove), ((DRAW,), NotWon)])
def test_a_line_that_the_referee_refuses_is_never_returned(monkeypatch, line, error):
    monkeypatch.setattr(dispatch, "_solver_for", lambda _: lambda *_: Solved(line, shortest=True))
    game = GAMES["marina-golf"]
    with pytest.raises(RuntimeError, match="referee refused") as raised:
        solve(game, opening(game, 1))
    assert isinstance(raised.value.__cause__, error)


@every_game
@pytest.mark.parametrize("first", [True, False])
def test_out_of_budget_is_unknown_and_never_unwinnable(game, first):
    position = opening(game, first_winnable(game)[0])
    assert solve(game, position, Budget(nodes=1), first=first) == Unknown()
    assert solve(game, position, Budget(megabytes=0), first=first) == Unknown()
    for budget in (*(Budget(nodes=4**n) for n in range(1, 8)), Budget(seconds=1e-9)):
        assert solve(game, position, budget, first=first).winnable is not False


@every_game
def test_a_budget_of_nodes_gives_the_same_answer_every_time(game):
    position = opening(game, first_winnable(game)[0])
    assert solve(game, position, SMALL) == solve(game, position, SMALL)


def test_a_signal_is_heard_in_the_middle_of_a_search():
    def interrupt(*_):
        raise KeyboardInterrupt

    meter = Meter(Budget(nodes=3_000_000, seconds=None))
    search = FreeCellSearch(meter, GAMES["two-balconies"], opening(GAMES["two-balconies"], 1))
    signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
    with pytest.raises(KeyboardInterrupt):
        search.beam(100_000)
    assert 0 < meter.nodes < 3_000_000


GROWTH = """
import resource, sys
from games.catalog import GAMES
from games.engine import deal
from games.shuffle import shuffle
from games.solvers import Budget, solve

game = GAMES[sys.argv[1]]
def peak_after(solves):
    for n in range(solves):
        solve(game, deal(game, shuffle(game, str(n % 20))), Budget(nodes=2000), first=n % 40 < 20)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak_after(120), peak_after(1000))
"""


@pytest.mark.parametrize("slug", {game.family: slug for slug, game in GAMES.items()}.values())
def test_memory_stays_flat_over_a_thousand_solves(slug):
    # The shell forks first, so that the peak is the script's own and not this process's.
    command = ["sh", "-c", '"$@"; exit', "-", sys.executable, "-c", GROWTH, slug]
    warm, later = map(int, subprocess.check_output(command).split())
    assert later < warm * 1.08


INTERPRETED = """
import json, sys
from games.catalog import GAMES
from games.engine import deal, replay
from games.moves import format_moves
from games.shuffle import shuffle
from games.solvers import Budget, solve

for slug, seed, moves in json.loads(sys.argv[1]):
    game = GAMES[slug]
    position = replay(game, deal(game, shuffle(game, str(seed))), moves)
    for first in (True, False):
        outcome = solve(game, position, Budget(nodes=3000, seconds=None), first=first)
        print(outcome.winnable, format_moves(getattr(outcome, "line", ())))
"""


def test_the_same_source_runs_interpreted_with_one_warning(tmp_path):
    shutil.copytree(CHECKOUT / "games", tmp_path / "games", ignore=shutil.ignore_patterns("*.so"))
    endgames = []
    for game in GAMES.values():
        seed, won = first_winnable(game)
        endgames.append((game.slug, seed, format_moves(won.line[:-25])))
    interpreted = run_python(INTERPRETED, json.dumps(endgames), cwd=tmp_path)
    compiled = run_python(INTERPRETED, json.dumps(endgames), cwd=CHECKOUT)
    assert interpreted.stdout == compiled.stdout
    assert interpreted.stdout.count("True") >= len(GAMES)
    assert interpreted.stderr.count("The solvers are not compiled") == 1
    assert compiled.stderr == ""
