import random

import pytest

from games.catalog import GAMES
from games.engine import replay, trail, verify_win
from games.hints import find_hint
from games.moves import format_moves
from games.samples import winnable_openings
from games.solvers import solve
from tests.games.tables import UNHURRIED, every_game, opening, random_moves

GOLF = GAMES["marina-golf"]


@pytest.mark.parametrize("seed", range(5))
def test_a_lost_game_is_traced_to_the_very_move_that_lost_it(seed):
    start = next(winnable_openings(GOLF, f"lost-{seed}"))
    moves = random_moves(GOLF, start, 40, random.Random(seed))
    verdicts = [solve(GOLF, position).winnable for position in trail(GOLF, start, moves)]
    hint = find_hint(GOLF, start, moves, [], UNHURRIED)
    assert (hint.winnable, hint.move) == (False, None)
    assert hint.last_winnable == verdicts.index(False) - 1
    verify_win(GOLF, start, hint.line)


def test_an_unwinnable_deal_has_nowhere_to_go_back_to():
    deals = (opening(GOLF, seed) for seed in range(50))
    lost = next(start for start in deals if not solve(GOLF, start).winnable)
    hint = find_hint(GOLF, lost, "draw", [], UNHURRIED)
    assert (hint.winnable, hint.move, hint.last_winnable) == (False, None, None)


@every_game
def test_out_of_time_is_unknown_and_never_no(game):
    assert find_hint(game, opening(game, 1), [], [], seconds=0).winnable is None


def test_a_known_line_needs_no_solver_and_a_won_game_no_move():
    start = next(winnable_openings(GOLF, "known"))
    line = solve(GOLF, start).line
    hints = [
        find_hint(GOLF, start, line[:n], [format_moves(line)], 0) for n in range(len(line) + 1)
    ]
    assert [hint.move for hint in hints] == [*line, None]
    assert all(hint.winnable for hint in hints)
    assert GOLF.is_won(replay(GOLF, start, hints[0].line))
