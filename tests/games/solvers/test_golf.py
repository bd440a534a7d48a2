import pytest

from games.catalog import GAMES
from games.families.golf import Golf
from games.families.layouts import Layout, columns, pyramid
from games.solvers import Budget, Solved, Unknown, Unwinnable, golf, solve
from tests.games.solvers.clearing import (
    assert_agrees_with_reference,
    dealt,
    endgames,
    opening,
    small_deck,
    wanderings,
)


def small(slug, ranks, suits, layout, wraps=False):
    return Golf(slug=slug, name=slug, deck=small_deck(ranks, suits), layout=layout, wraps=wraps)


SMALL = [
    small("columns", 7, 2, columns(3, height=3)),
    small("four-suits", 3, 4, columns(4, height=2)),
    small("odd-ring", 7, 2, columns(3, height=3), wraps=True),
    small("even-ring", 6, 2, columns(4, height=2), wraps=True),
    small("hill", 7, 2, pyramid(4), wraps=True),
    small("covered-piles", 7, 2, Layout(((0.5,), (0, 1)), height=3)),
]
DAILY = [game for game in GAMES.values() if game.family == "golf"]
HILLS = GAMES["three-hills"]


def slug(game):
    return game.slug


@pytest.mark.parametrize("game", SMALL, ids=slug)
def test_small_games_agree_with_the_reference(game):
    assert_agrees_with_reference(game, wanderings(game, 40, most_moves=3))


@pytest.mark.parametrize("game", DAILY, ids=slug)
def test_endgames_agree_with_the_reference(game):
    assert_agrees_with_reference(game, endgames(game, 25, moves_left=7))


@pytest.mark.parametrize("game", SMALL, ids=slug)
def test_the_full_sweep_finds_what_the_narrow_one_dropped(game, monkeypatch):
    monkeypatch.setattr(golf, "NARROW", 1)
    assert_agrees_with_reference(game, wanderings(game, 20, most_moves=0))


@pytest.mark.parametrize("game", DAILY, ids=slug)
def test_par_does_not_depend_on_the_narrow_sweep(game, monkeypatch):
    def pars():
        outcomes = [solve(game, opening(game, seed)) for seed in range(6)]
        return [outcome.winnable and len(outcome.line) for outcome in outcomes]

    usual = pars()
    assert any(usual)
    monkeypatch.setattr(golf, "NARROW", golf.UNLIMITED)
    assert pars() == usual


@pytest.mark.parametrize(
    "deck",
    [
        pytest.param("5C 5D 5H 2C AC 4C 6C", id="three Fives, two leaders"),
        pytest.param("3C 5C 5D 9C 8C 4C 6C", id="a run whose ranks share leaders"),
    ],
)
def test_counting_ranks_proves_a_loss_at_the_first_node(deck):
    game = small("row", 9, 4, columns(4, height=1))
    assert solve(game, dealt(game, deck), Budget(nodes=1)) == Unwinnable()


def test_a_win_outlives_the_budget_for_its_proof():
    start = opening(HILLS, 1)
    outcome = solve(HILLS, start, Budget(nodes=2500))
    assert isinstance(outcome, Solved)
    assert not outcome.shortest
    assert solve(HILLS, start, Budget(nodes=25)) == Unknown()
