import random
from math import prod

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
UNWINNABLE_SEED = "1"  # of Hillside Steps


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


@pytest.fixture
def lost(player):
    """A saved game of golf, in which every card was drawn and none played."""
    deal = shipped("hillside-steps")
    player.put(f"deals/{deal.id}/progress", {"moves": ["draw"] * 14})
    return deal


@pytest.fixture
def _in_parts(monkeypatch):
    monkeypatch.setattr("results.reviews.SECONDS", 0)


@pytest.fixture
def _at_one_go(monkeypatch):
    monkeypatch.setattr("results.reviews.SECONDS", 600)


@pytest.mark.usefixtures("_at_one_go")
def test_the_steps_account_for_skill_and_luck(player, lost):
    found = answer(ask(player, lost.id))
    steps, chances = found["steps"], found["chances"]
    costly = [step for step in steps if step["best"] != step["move"]]
    costs = sum(step["best_chance"] - step["chance"] for step in costly)
    assert (len(chances), chances[-1], found["resume"]) == (15, 0, None)
    assert any(step["mistake"] for step in costly)
    kept = prod(step["chance"] / step["best_chance"] for step in costly)
    assert found["skill"] == pytest.approx(kept, abs=0.001)
    assert found["luck"] == pytest.approx(costs - chances[0], abs=0.001)


def test_a_review_leaves_the_game_and_its_result_as_they_were(player, alleys):
    result = player.play(alleys, extra=1)["result"]
    player.put(f"deals/{alleys['id']}/progress", {"moves": ["draw"]})
    routes = f"results/{result['id']}", f"deals/{alleys['id']}/leaderboard"
    before = [player.read(route) for route in routes]
    saved = player.read(f"deals/{alleys['id']}/progress")
    answer(ask(player, alleys["id"])), answer(ask(player, alleys["id"], moves="draw draw"))
    assert [player.read(route) for route in routes] == before
    assert player.read(f"deals/{alleys['id']}/progress") == saved | {"assisted": True}


@pytest.mark.parametrize("moves", ["", "draw"])
def test_a_review_of_a_game_that_goes_on_makes_its_win_assisted(player, alleys, moves):
    answer(ask(player, alleys["id"], moves=moves))
    assert answer(player.submit(alleys), 201)["result"]["assisted"]


def test_parts_grow_until_they_make_the_whole(player, lost, monkeypatch):
    monkeypatch.setattr("results.reviews.SECONDS", 600)
    whole = answer(ask(player, lost.id, moves="draw draw draw"))
    monkeypatch.setattr("results.reviews.SECONDS", 0)
    parts = [answer(ask(player, lost.id, moves="draw draw draw"))]
    while resume := parts[-1]["resume"]:
        parts.append(answer(ask(player, lost.id, moves=["draw"] * 3, resume=resume)))
    covered = [len(part["chances"]) for part in parts]
    assert covered == sorted(covered)
    assert covered[0] < covered[-1]
    assert parts[-1] == whole


@pytest.mark.usefixtures("_in_parts")
def test_a_later_part_is_help_too(player, stranger, lost):
    resume, other = answer(ask(player, lost.id))["resume"], stranger.sign_up()
    answer(ask(other, lost.id, moves=["draw"] * 14, resume=resume))
    assert other.read(f"deals/{lost.id}/progress")["assisted"]


@pytest.mark.usefixtures("_in_parts")
def test_the_bookmark_of_a_win_in_par_does_not_pass_for_another_games(player, alleys):
    player.submit(alleys)
    resume = answer(ask(player, alleys["id"]))["resume"]
    assert resume
    assert not answer(ask(player, alleys["id"], moves="draw", resume=resume))["won"]
    assert player.read(f"deals/{alleys['id']}/progress")["assisted"]


@pytest.mark.parametrize("resume", ["", None, "a:b", "è\0", 7, ["a"], {"a": 1}])
def test_anything_else_for_a_bookmark_is_ignored(player, lost, resume):
    assert answer(ask(player, lost.id, moves="draw", resume=resume))["move_count"] == 1


def test_an_illegal_move_is_refused_and_is_no_help(player, alleys):
    assert (
        problem(ask(player, alleys["id"], moves="draw redeal"), 422, "illegal_move")["index"] == 1
    )
    assert not player.read(f"deals/{alleys['id']}/progress")["assisted"]


def test_a_deal_that_is_proven_unwinnable_is_said_to_be_so_with_no_time_to_prove_it_again(
    player, monkeypatch
):
    deal = answer(player.post("games/hillside-steps/deals", {"seed": UNWINNABLE_SEED}), 201)
    monkeypatch.setattr("results.hints.SECONDS", 0)
    monkeypatch.setattr("results.reviews.MOST_HINDSIGHT_SECONDS", 0)
    assert deal["winnable"] is False
    for route in ("hint", "review"):
        assert answer(player.post(f"deals/{deal['id']}/{route}", {"moves": ""}))["winnable"] == "no"
