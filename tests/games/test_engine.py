"""What holds in every game."""

import subprocess
import sys
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.catalog import GAMES
from games.engine import MAX_MOVES, legal_moves, play, replay, status, verify_win
from games.errors import IllegalMove, NotWon, TooManyMoves, UnreadableMove
from games.moves import parse_move
from games.shuffle import shuffle
from games.view import visible_piles
from tests.corpus import corpus_rows, every_corpus_game
from tests.games.tables import every_game, opening, refusal, table, wander

HILLSIDE = GAMES["hillside-steps"]
seeds = st.integers(0, 10**6)


def every_spelling(position):
    """All moves that can be written for these piles, and for one that is not there."""
    names = {*position.piles, "f", "t99"}
    texts = ["draw", "redeal"]
    for one, other in product(names, names):
        longest = len(position.piles[one].cards) + 1 if one in position.piles else 1
        texts += [f"{one}+{other}", *(f"{one}-{other}:{n}" for n in range(1, longest + 1))]
    for text in texts:
        try:
            yield parse_move(text)
        except UnreadableMove:
            continue


@every_corpus_game
def test_every_seed_of_the_corpus_gives_its_deck(game):
    for row in corpus_rows(game):
        assert shuffle(game, str(row["seed"])) == row["cards"]


@every_game
@settings(max_examples=15)
@given(seed=seeds)
def test_cards_are_conserved(game, seed):
    positions = list(wander(game, seed, 120))
    assert len(positions) > 1
    for position in positions:
        cards = Counter(card for pile in position.piles.values() for card in pile.cards)
        assert cards == Counter(game.ordered_deck)


@every_game
@settings(max_examples=20)
@given(seed=seeds, steps=st.integers(0, 100))
def test_exactly_the_offered_moves_are_accepted(game, seed, steps):
    *_, position = wander(game, seed, steps)
    shown = {card.name for pile in position.piles.values() for card in pile.face_up}
    hidden = {card.name for card in game.ordered_deck} - shown
    accepted, reasons = set(), set()
    for move in every_spelling(position):
        try:
            play(game, position, move)
            accepted.add(move)
        except IllegalMove as fault:
            reasons.add(fault.reason)
    moves = legal_moves(game, position)
    assert accepted == set(moves)
    assert len(moves) == len(accepted)
    assert not [reason for reason in reasons if any(name in reason for name in hidden)]
    assert (status(game, position) == "playing") == bool(moves)


@every_game
def test_every_pile_has_a_place_of_its_own(game):
    slots = game.slots()
    assert {slot.id for slot in slots} == set(opening(game, 1).piles)
    assert len({(slot.x, slot.y) for slot in slots}) == len(slots)


def test_face_down_cards_show_as_none():
    game = GAMES["seven-alleys"]
    deck = [card.code for card in shuffle(game, "1")]
    piles = visible_piles(opening(game, 1))
    assert (piles["t1"], piles["t2"]) == ([deck[0]], [None, deck[7]])
    assert piles["t7"] == [*[None] * 6, deck[27]]
    assert (piles["s"], piles["w"]) == ([None] * 12, [])


def test_an_illegal_move_is_refused_with_its_index_and_a_reason():
    position = table(HILLSIDE, t3="5C", s="FS |", w="AB")
    with pytest.raises(IllegalMove) as raised:
        replay(HILLSIDE, position, "draw t3-w nonsense")
    assert (raised.value.index, raised.value.move) == (1, "t3-w")
    assert str(raised.value) == "t3-w: the 5 of Cups is not one above or below the Fante of Swords"


def test_no_move_may_follow_the_win():
    position = table(HILLSIDE, t1="2C", s="FS |", w="AB")
    assert verify_win(HILLSIDE, position, "t1-w").move_count == 1
    assert refusal(HILLSIDE, position, "t1-w draw") == "draw: the game is already won"


def test_legal_moves_that_do_not_win_say_how_the_game_stands():
    position = table(HILLSIDE, t1="2C", s="FS |", w="AB")
    with pytest.raises(NotWon, match="still going"):
        verify_win(HILLSIDE, position, [])
    with pytest.raises(NotWon, match="no more moves"):
        verify_win(HILLSIDE, position, "draw")


def test_the_limit_on_moves_is_exact():
    game = GAMES["seven-alleys"]
    position = table(game, t1="5C", s="FS |")
    moves = ["draw", "redeal"] * (MAX_MOVES // 2)
    assert replay(game, position, moves).move_count == MAX_MOVES
    with pytest.raises(TooManyMoves):
        replay(game, position, [*moves, "draw"])


def test_the_engine_imports_without_django():
    script = "import sys, games.catalog, games.view, games.solvers; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
