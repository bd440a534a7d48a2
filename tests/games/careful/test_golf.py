from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from statistics import fmean

import pytest

from games.careful import careful_player, play_carefully, turns
from games.careful.golf.board import Board
from games.careful.golf.hunches import Hunches
from games.catalog import GAMES
from games.engine import legal_moves, play, verify_win
from games.families.layouts import columns
from games.moves import DRAW, shift
from games.sight import sight_of
from games.table import WASTE
from tests.games.solvers.clearing import small_deck, wanderings
from tests.games.tables import opening, table

HILLSIDE, MARINA, HILLS = GAMES["hillside-steps"], GAMES["marina-golf"], GAMES["three-hills"]
TINY = replace(MARINA, deck=small_deck(5, 3), layout=columns(3, height=3))


def brute_force(game):
    """The best chance of a sight or of a move, in one deal, by the engine's rules alone."""

    known = {}

    def best(sight):
        """Suits play no part, nor do the cards under the top of the waste."""
        piles = sight.table.piles
        heights = [len(piles[name].cards) for name in game.tableau]
        key = (*heights, piles[WASTE].top.rank, *(card.rank for card in sight.unseen_cards))
        if key not in known:
            chances = [chance(sight, move) for move in legal_moves(game, sight.table)]
            known[key] = 1 if game.is_won(sight.table) else max(chances, default=0)
        return known[key]

    def chance(sight, move=None):
        if move is None:
            return best(sight)
        if move != DRAW:
            return chance(sight_of(play(game, sight.table, move)))
        stock = sight.unseen_cards
        orders = [[*(other for other in stock if other != card), card] for card in stock]
        onward = [sight_of(play(game, sight.supposing(order), DRAW)) for order in orders]
        return Fraction(sum(map(chance, onward)), len(stock))

    return chance


def guesser(game):
    player = careful_player(game)
    player.most_states = 0
    return player


@pytest.mark.parametrize("wraps", [False, True])
def test_exact_chances_are_those_of_a_brute_force(wraps):
    game, chances = replace(TINY, wraps=wraps), set()
    player = careful_player(game)
    for position in wanderings(game, 12, most_moves=5):
        sight, expected = sight_of(position), brute_force(game)
        for move in (None, *legal_moves(game, position)):
            chances.add(chance := player.chance(sight, move))
            assert chance == float(expected(sight, move))
    assert len(chances - {0, 1}) >= 4


def test_it_wins_as_many_orders_as_it_says():
    sight = sight_of(table(MARINA, t1="5C 3C", t2="9C 4C 2C", s="KC QC 8C 3D AC |", w="4D"))
    orders = map(sight.supposing, permutations(sight.unseen_cards))
    won = fmean(play_carefully(MARINA, order).won for order in orders)
    assert 0 < won < 1
    assert careful_player(MARINA).chance(sight) == pytest.approx(won)


def test_it_leaves_a_card_that_another_needs():
    """Only the 2 can lead the ace, which is still covered."""
    sight = sight_of(table(MARINA, t1="AC 9C", t2="2C", s="8C 3C |", w="3D"))
    player = careful_player(MARINA)
    assert list(player.plan(sight)) == [DRAW]
    assert player.chance(sight, shift("t2", "w")) == 0 < player.chance(sight, DRAW)


def test_it_gives_up_where_no_order_wins():
    sight = sight_of(table(MARINA, t1="KC 4C", s="2C 3C 5C |", w="3D"))
    player = careful_player(MARINA)
    assert (player.plan(sight), player.chance(sight)) == ((), 0)


def test_a_kept_reckoning_says_what_a_new_one_does():
    player = careful_player(HILLSIDE)
    sights = [turn.sight for seed in (1, 2) for turn in turns(player, opening(HILLSIDE, seed))]
    fresh = [careful_player(HILLSIDE).chance(sight) for sight in sights]
    assert [player.chance(sight) for sight in sights] == fresh
    backwards = careful_player(HILLSIDE)
    assert [backwards.chance(sight) for sight in reversed(sights)] == fresh[::-1]


def test_a_guess_comes_near_the_exact_chance():
    errors = []
    for seed in range(10):
        player = careful_player(HILLSIDE)
        sights = (turn.sight for turn in turns(player, opening(HILLSIDE, seed)))
        sight = next(sight for sight in sights if player.exact_chance(sight, None) is not None)
        errors.append(abs(guesser(HILLSIDE).chance(sight) - player.chance(sight)))
    assert 0 < fmean(errors) < 0.05


def test_no_move_is_exact_while_its_rivals_are_guessed():
    """Here any play leaves few enough states to reckon, and the position has too many."""
    position = table(MARINA, t1="5C 3C", t2="9C 4C 2C", s="KC QC 8C 3D AC |", w="4D")
    sight, move, player = sight_of(position), shift("t1", "w"), careful_player(MARINA)
    player.most_states = 200
    assert player.exact_chance(sight.after(MARINA, move), None) is not None
    assert player.chance(sight, move) == guesser(MARINA).chance(sight, move)


def test_hunches_win_as_often_as_the_orders_allow():
    """The 5 turns up the 6 or the 9. With the 9 up, the 6 is drawn and does not help."""
    board = Board(HILLS, sight_of(table(HILLS, t10="6C |", t19="5C", s="9C |", w="4D")))
    [share] = Hunches(board).shares(board.ventures(shift("t19", "w")), 2000).values()
    assert share == pytest.approx(1 / 2, abs=0.04)


@pytest.mark.parametrize(("game", "least"), [(HILLSIDE, 2), (HILLS, 5)], ids=["steps", "hills"])
def test_its_wins_are_wins(game, least):
    deals = [opening(game, seed) for seed in range(8)]
    wins = [(deal, played) for deal in deals if (played := play_carefully(game, deal)).won]
    assert len(wins) >= least
    for deal, played in wins:
        verify_win(game, deal, played.moves)
