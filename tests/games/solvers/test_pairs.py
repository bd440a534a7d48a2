from dataclasses import replace

import pytest

from games.catalog import GAMES
from games.engine import replay
from games.families.layouts import columns, pyramid
from games.families.pairs import Pairs
from games.moves import REDEAL
from games.solvers import Budget, Solved, Unknown, Unwinnable, pairs, solve
from tests.games.solvers.clearing import (
    assert_agrees_with_reference,
    dealt,
    opening,
    small_deck,
    wanderings,
)
from tests.games.solvers.reference import fewest_moves


def small(slug, ranks, suits, layout, total, passes):
    deck = small_deck(ranks, suits)
    return Pairs(slug=slug, name=slug, deck=deck, layout=layout, total=total, passes=passes)


SMALL = [
    small("kings", 5, 2, pyramid(3), total=5, passes=3),
    small("many-kings", 3, 4, pyramid(3), total=3, passes=1),
    small("no-kings", 6, 2, pyramid(3), total=7, passes=2),
    small("one-pass", 7, 2, pyramid(3), total=7, passes=1),
    small("own-partners", 3, 4, pyramid(3), total=4, passes=1),
    small("one-column", 6, 2, columns(1, height=4), total=7, passes=2),
]
THIRTEEN = GAMES["pyramid-thirteen"]


def slug(game):
    return game.slug


@pytest.mark.parametrize("game", SMALL, ids=slug)
def test_small_games_agree_with_the_reference(game):
    assert_agrees_with_reference(game, wanderings(game, 40, most_moves=8))


@pytest.mark.parametrize("game", SMALL, ids=slug)
def test_a_star_finds_what_the_beam_dropped(game, monkeypatch):
    monkeypatch.setattr(pairs, "BEAM_WIDTH", 1)
    monkeypatch.setattr(pairs, "PACE", 0)
    assert_agrees_with_reference(game, wanderings(game, 30, most_moves=8))


@pytest.mark.parametrize(
    ("deck", "played", "line"),
    [
        pytest.param("KC 6C 7C", "", "t2+t3 t1-f", id="no talon"),
        pytest.param("AC 6C 7C KC QC", "t2+t3", "s-f t1+s", id="a King on the stock"),
        pytest.param("AC 6C 7C QC KC 2C 3C", "t2+t3 draw draw", "w-f t1+w", id="a King drawn"),
        pytest.param("AC 6C 7C QC 2C JC 3C", "t2+t3 draw draw", "s+w t1+w", id="digging"),
        pytest.param("AC 6C 7C QC 2C KC JC", "t2+t3 draw draw", "s-f s+w t1+w", id="past a King"),
        pytest.param("AC 6C 7C QC 2C", "t2+t3 draw draw", "redeal t1+s", id="a redeal"),
    ],
)
def test_each_way_to_a_partner(deck, played, line):
    game = replace(THIRTEEN, layout=pyramid(2))
    outcome = solve(game, replay(game, dealt(game, deck), played))
    assert [str(move) for move in outcome.line] == line.split()


def test_turning_past_a_king_counts_as_a_move():
    game = replace(THIRTEEN, layout=pyramid(3))
    start = dealt(game, "KH JH QH AD KD 2D AH 2H JS KS 2S")
    assert len(solve(game, start).line) == fewest_moves(game, start)


def test_every_pass_is_used_and_no_more():
    game = replace(THIRTEEN, layout=columns(1, height=3))
    start = dealt(game, "AC 2C 3C QC 5C JC 5D TC")
    assert solve(game, start).line.count(REDEAL) == 2
    assert solve(game, replay(game, start, ["draw"] * 5 + ["redeal"])) == Unwinnable()


def test_cards_met_again_earlier_in_the_same_pass_are_searched_again(monkeypatch):
    monkeypatch.setattr(pairs, "PACE", 0)
    game = replace(THIRTEEN, layout=pyramid(4), passes=2)
    start = dealt(game, "AS 4S 3H 3S 9H JS QC JH TC 2S 9C JD TH 4C 9D QH AD 2C")
    assert len(solve(game, start).line) == fewest_moves(game, start)


def test_a_card_that_covers_its_only_partner_loses_without_a_search():
    game = replace(THIRTEEN, layout=pyramid(2))
    assert solve(game, dealt(game, "AC QC 6C 7C"), Budget(nodes=0)) == Unwinnable()


def test_a_knot_through_several_kinds_is_found_without_turning_the_talon():
    assert solve(THIRTEEN, opening(THIRTEEN, 92), Budget(nodes=5000)) == Unwinnable()


def test_a_win_outlives_the_budget_for_its_proof():
    start = opening(THIRTEEN, 7)
    outcome = solve(THIRTEEN, start, Budget(nodes=5000))
    assert isinstance(outcome, Solved)
    assert not outcome.shortest
    assert solve(THIRTEEN, start, Budget(nodes=10)) == Unknown()


def test_a_game_with_ranks_that_cannot_leave_is_refused():
    game = replace(THIRTEEN, total=10)
    with pytest.raises(ValueError, match="ranks that can never leave"):
        solve(game, opening(game, 1))
