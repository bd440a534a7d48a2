import random

import pytest

from games.catalog import GAMES
from games.engine import replay, trail
from games.moves import format_moves
from games.review import review
from games.samples import winnable_openings
from games.solvers import solve
from tests.clients import answer, problem, shipped
from tests.games.tables import UNHURRIED, random_moves

GAME = GAMES["three-hills"]


def ask(player, deal_id, **body):
    return player.post(f"deals/{deal_id}/review", body)


@pytest.mark.parametrize("seed", range(8))
def test_the_slip_is_the_first_move_that_loses_the_game_or_par(seed):
    start = next(winnable_openings(GAME, f"review-{seed}"))
    best = solve(GAME, start).line
    moves = [*best[:5], *random_moves(GAME, replay(GAME, start, best[:5]), 14, random.Random(seed))]
    outcomes = [solve(GAME, position) for position in trail(GAME, start, moves)]
    found = review(GAME, start, moves, format_moves(best), UNHURRIED)
    if outcomes[-1].winnable:
        slip, sound = (
            found.behind_at,
            [n + len(o.line) == len(best) for n, o in enumerate(outcomes)],
        )
    else:
        slip, sound = found.lost_at, [outcome.winnable for outcome in outcomes]
    assert (slip.index, slip.move, slip.proven) == (sound.index(False) - 1, moves[slip.index], True)
    assert solve(GAME, replay(GAME, start, [*moves[: slip.index], slip.better])).winnable


def test_a_win_in_par_has_no_slip_and_its_review_is_no_help(player, alleys):
    problem(ask(player, alleys["id"]), 404, "no_game")
    player.submit(alleys)
    found = answer(ask(player, alleys["id"]))
    assert (found["won"], found["lost_at"], found["behind_at"]) == (True, None, None)
    assert not player.read(f"deals/{alleys['id']}/progress")["assisted"]


def test_a_long_win_is_shown_where_it_fell_behind(player, alleys):
    player.play(alleys, extra=1)
    found = answer(ask(player, alleys["id"]))
    assert (found["move_count"], found["behind_at"]["move"]) == (found["par"] + 13, "draw")
    assert player.read(f"deals/{alleys['id']}/progress")["assisted"]


def test_an_abandoned_game_is_shown_where_it_was_lost(player):
    deal = shipped("marina-golf")
    player.put(f"deals/{deal.id}/progress", {"moves": ["draw"] * 16})
    found = answer(ask(player, deal.id))
    assert (found["winnable"], found["lost_at"]["move"]) == ("no", "draw")
    assert found["lost_at"]["better"] != "draw"
