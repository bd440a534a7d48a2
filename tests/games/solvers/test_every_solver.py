"""What holds for every family's solver."""

import json
import signal
import subprocess
import sys
from random import Random

import pytest

from games.catalog import GAMES
from games.engine import replay, status
from games.errors import IllegalMove, NotWon
from games.moves import DRAW, REDEAL, format_moves
from games.solvers import Budget, Solved, Unknown, Unwinnable, dispatch, solve
from games.solvers.freecell import FreeCellSearch
from games.solvers.meter import Meter
from tests.games.solvers.reference import fewest_moves
from tests.games.tables import SMALL, every_game, first_winnable, opening, random_moves, wander
from tests.processes import CHECKOUT, run_python, uncompiled_copy


def is_hopeless(game, position):
    try:
        return fewest_moves(game, position, limit=100) is None
    except OverflowError:
        return False


@every_game
@pytest.mark.parametrize("first", [True, False])
def test_every_line_wins_from_any_position(game, first):
    """Random play from the opening nearly always loses at golf, so it starts on a winning line."""
    seed, won = first_winnable(game)
    chance, wins = Random(game.slug), 0
    for strayed in [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 10, 40]:
        position = replay(game, opening(game, seed), won.line[: chance.randrange(len(won.line))])
        position = replay(game, position, random_moves(game, position, strayed, chance))
        outcome = solve(game, position, SMALL, first=first)
        if isinstance(outcome, Solved):
            assert status(game, replay(game, position, format_moves(outcome.line))) == "won"
            wins += bool(outcome.line)
    assert wins >= 3


@every_game
def test_positions_on_a_winning_line_are_won_and_given_no_longer_par(game):
    seed, won = first_winnable(game)
    outcomes = {
        left: solve(game, replay(game, opening(game, seed), won.line[:-left]), SMALL)
        for left in (1, *range(2, len(won.line) + 1, len(won.line) // 12))
    }
    verdicts = [outcome.winnable for outcome in outcomes.values()]
    assert False not in verdicts
    assert verdicts.count(None) <= 2
    pars = {left: len(o.line) for left, o in outcomes.items() if o.winnable and o.shortest}
    assert len(pars) >= 2
    assert all(par <= left for left, par in pars.items())


@every_game
@pytest.mark.parametrize("first", [True, False])
def test_a_lost_position_is_proven_lost(game, first):
    ends = (list(wander(game, seed, 300))[-1] for seed in range(50))
    lost = next(end for end in ends if is_hopeless(game, end))
    assert solve(game, lost, SMALL, first=first) == Unwinnable()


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
    one, other = (solve(game, position, SMALL) for _ in range(2))
    assert one.line == other.line
    assert one.shortest == other.shortest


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
from games.engine import deal, replay
from games.shuffle import shuffle
from games.solvers import Budget, solve

slug, seed, moves = sys.argv[1:]
game = GAMES[slug]
positions = [deal(game, shuffle(game, str(n))) for n in range(19)]
positions.append(replay(game, deal(game, shuffle(game, seed)), moves))
def run(solves):
    budget = Budget(nodes=2000)
    outcomes = (solve(game, positions[n % 20], budget, first=n % 40 < 20) for n in range(solves))
    wins = sum(outcome.winnable is True for outcome in outcomes)
    return wins, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(*run(120), *run(1000))
"""


@pytest.mark.parametrize("slug", {game.family: slug for slug, game in GAMES.items()}.values())
def test_memory_stays_flat_over_a_thousand_solves(slug):
    seed, won = first_winnable(GAMES[slug])
    endgame = [slug, str(seed), format_moves(won.line[:-8])]
    # The shell forks first, so that the peak is the script's own and not this process's.
    command = ["sh", "-c", '"$@"; exit', "-", sys.executable, "-c", GROWTH, *endgame]
    _, warm, wins, later = map(int, subprocess.check_output(command).split())
    assert wins >= 50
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
    endgames = []
    for game in GAMES.values():
        seed, won = first_winnable(game)
        endgames.append((game.slug, seed, format_moves(won.line[:-25])))
    interpreted = run_python(INTERPRETED, json.dumps(endgames), cwd=uncompiled_copy(tmp_path))
    compiled = run_python(INTERPRETED, json.dumps(endgames), cwd=CHECKOUT)
    assert interpreted.stdout == compiled.stdout
    assert interpreted.stdout.count("True") >= len(GAMES)
    assert interpreted.stderr.count("The solvers are not compiled") == 1
    assert compiled.stderr == ""
