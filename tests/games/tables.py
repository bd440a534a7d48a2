"""Positions written out by hand, and positions reached by random play."""

import random
from functools import cache

import pytest

from games.catalog import GAMES
from games.engine import deal, legal_moves, play, replay
from games.errors import IllegalMove
from games.shuffle import shuffle
from games.solvers import Budget, Solved, solve
from games.table import Pile, Position

SMALL = Budget(nodes=100_000, seconds=None)
UNHURRIED = 20  # seconds; these tests are about what is said, not how soon

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def opening(game, seed):
    return deal(game, shuffle(game, str(seed)))


def table(game, **piles):
    """Only the piles named have cards, bottom first. Those before a | are face down."""
    empty = dict.fromkeys((slot.id for slot in game.slots()), Pile())
    laid = {name: _pile(game, text) for name, text in piles.items()}
    return Position(empty | laid, score=game.opening_score)


def cards_on(position, name):
    return " ".join(card.code for card in position.piles[name].cards)


def offered(game, position):
    return {str(move) for move in legal_moves(game, position)}


def refusal(game, position, moves):
    with pytest.raises(IllegalMove) as raised:
        replay(game, position, moves)
    return str(raised.value)


def wander(game, seed, steps):
    """The positions of one random game."""
    chance, position = random.Random(seed), opening(game, seed)
    yield position
    for _ in range(steps):
        if not (moves := legal_moves(game, position)):
            return
        yield (position := play(game, position, chance.choice(moves)))


def random_moves(game, position, count, chance):
    moves = []
    while len(moves) < count and (legal := legal_moves(game, position)):
        moves.append(chance.choice(legal))
        position = play(game, position, moves[-1])
    return moves


@cache
def first_winnable(game):
    for seed in range(50):
        if isinstance(outcome := solve(game, opening(game, seed), SMALL, first=True), Solved):
            return seed, outcome
    raise AssertionError(f"none of 50 deals of {game.slug} was won")


def _pile(game, text):
    hidden, _, shown = text.rpartition("|")
    codes = (*hidden.split(), *shown.split())
    return Pile(tuple(game.deck.cards[code] for code in codes), len(hidden.split()))
