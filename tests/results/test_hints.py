import random

import pytest

from common.slots import Slots
from games.engine import replay
from results.models import Attempt
from tests.clients import answer, line_of, problem, shipped
from tests.games.tables import UNHURRIED, every_game, random_moves


def hint(player, deal, moves):
    return player.post(f"deals/{deal['id']}/hint", {"moves": moves})


@every_game
def test_following_only_hints_wins_without_going_round_in_circles(player, game, monkeypatch):
    monkeypatch.setattr("results.hints.SECONDS", UNHURRIED)
    stored = shipped(game.slug)
    deal = {"id": stored.id}
    moves = [str(move) for move in random_moves(game, stored.opening, 8, random.Random(1))]
    moves = moves[: answer(hint(player, deal, moves))["last_winnable"]]
    position, seen = replay(game, stored.opening, moves), set()
    while not game.is_won(position):
        table = (position.redeals, *position.piles.values())
        assert table not in seen
        seen.add(table)
        advice = answer(hint(player, deal, moves))
        assert (advice["winnable"], advice["last_winnable"]) == ("yes", len(moves))
        moves.append(advice["move"])
        position = replay(game, position, moves[-1:])
    assert answer(player.submit(deal, moves), 201)["result"]["assisted"] is True


def test_a_lost_game_says_how_many_moves_to_keep(player):
    deal, moves = {"id": shipped("marina-golf").id}, ["draw"] * 16
    advice = answer(hint(player, deal, moves))
    assert (advice["winnable"], advice["move"]) == ("no", None)
    kept = advice["last_winnable"]
    assert [hint(player, deal, moves[:n]).json()["winnable"] for n in (kept, kept + 1)] == [
        "yes",
        "no",
    ]


def test_a_hint_marks_only_its_own_player_and_deal(player, stranger):
    deal = player.daily()
    answer(hint(player, deal, []))
    assert answer(stranger.sign_up().submit(deal), 201)["result"]["assisted"] is False
    assert player.win("2027-03-09")["result"]["assisted"] is False
    assert player.win()["result"]["assisted"] is True


def test_a_refused_hint_is_no_help(player, stranger):
    deal = player.daily()
    problem(hint(stranger, deal, []), 401, "not_authenticated")
    assert problem(hint(player, deal, "draw t1-w"), 422, "illegal_move")["index"] == 1
    assert not Attempt.objects.exists()


def test_with_every_solver_busy_a_hint_takes_no_thread_for_long(player, monkeypatch):
    monkeypatch.setattr("results.hints.solvers", Slots(0))
    deal = player.daily()
    refusal = hint(player, deal, ["draw"] * 23)
    problem(refusal, 429, "solver_busy")
    assert refusal["Retry-After"] == "1"
    assert not Attempt.objects.exists()
    assert answer(hint(player, deal, []))["move"] == line_of(deal)[0]


@pytest.mark.usefixtures("throttled")
def test_hints_are_throttled(player, settings):
    settings.THROTTLE_LIMITS = settings.THROTTLE_LIMITS | {"hint": (2, 60)}
    deal = player.daily()
    assert [hint(player, deal, []).status_code for _ in range(3)] == [200, 200, 429]
