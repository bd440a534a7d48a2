"""Small games and late positions for the golf and pairs tests, and their one comparison."""

from dataclasses import replace
from random import Random

from games.cards import FRENCH
from games.engine import deal, legal_moves, play, replay
from games.shuffle import shuffle
from games.solvers import Solved, Unwinnable, solve
from tests.games.solvers.reference import fewest_moves


def small_deck(ranks, suits):
    return replace(
        FRENCH,
        ranks=dict(list(FRENCH.ranks.items())[:ranks]),
        suits=dict(list(FRENCH.suits.items())[:suits]),
    )


def opening(game, seed):
    return deal(game, shuffle(game, str(seed)))


def dealt(game, codes):
    """The opening of a deck that may stop short, to leave a small stock."""
    return deal(game, [game.deck.cards[code] for code in codes.split()])


def wander(game, position, moves, random):
    """The position after some random moves, none of which wins."""
    for _ in range(moves):
        onward = [play(game, position, move) for move in legal_moves(game, position)]
        position = random.choice([at for at in onward if not game.is_won(at)] or [position])
    return position


def wanderings(game, count, most_moves):
    for seed in range(count):
        random = Random(seed)
        yield wander(game, opening(game, seed), random.randint(0, most_moves), random)


def endgames(game, count, moves_left):
    """Positions a few random moves off the end of a winning line."""
    for seed in range(count):
        start, random = opening(game, seed), Random(seed)
        outcome = solve(game, start, first=True)
        if isinstance(outcome, Solved):
            late = replay(game, start, outcome.line[:-moves_left])
            yield wander(game, late, random.randint(0, 2), random)


def assert_agrees_with_reference(game, positions):
    """Hold verdicts and pars against the unpruned search, on wins and losses both."""
    verdicts = set()
    for position in positions:
        par = fewest_moves(game, position)
        best, any_win = solve(game, position), solve(game, position, first=True)
        if par is None:
            assert best == any_win == Unwinnable()
        else:
            assert isinstance(best, Solved)
            assert (len(best.line), best.shortest) == (par, True)
            assert isinstance(any_win, Solved)
            assert len(any_win.line) == par or not any_win.shortest
        verdicts.add(best.winnable)
    assert verdicts == {True, False}
