import pytest

from games import dead_ends
from games.catalog import GAMES
from games.dead_ends import is_dead_end
from games.engine import legal_moves, play, status, trail
from games.solvers import Solved, Unwinnable, solve
from games.table import STOCK, WASTE
from tests.games.tables import SMALL, every_game, first_winnable, opening, table, wander

ALLEYS, BALCONIES, THREE = (GAMES[s] for s in ("seven-alleys", "two-balconies", "klondike-three"))
MARINA, PYRAMID, SPIDER = (GAMES[s] for s in ("marina-golf", "pyramid-thirteen", "spider-four"))
ALLEYS_15 = "t2-t5 draw draw w-t7 t2-t7 t4-t2 draw w-t6 draw draw draw w-t2"


def can_progress(game, start, most=300):
    """The definition, by trying every move of the referee's. None if there are too many tables."""

    def counts(position):
        piles, kinds = position.piles, {slot.id: slot.kind for slot in game.slots()}
        home = sum(len(piles[name].cards) for name in piles if kinds[name] == "foundation")
        talon = sum(len(piles[name].cards) for name in (STOCK, WASTE) if name in piles)
        hidden = sum(piles[name].hidden for name in game.tableau)
        return (talon, hidden), home

    (unchanged, home), seen, reached = counts(start), set(), [start]
    for position in reached:
        for move in legal_moves(game, position):
            after = play(game, position, move)
            key = (*after.piles.values(), after.redeals if game.family == "pairs" else 0)
            if key in seen:
                continue
            others, at_home = counts(after)
            if others != unchanged or at_home > home:
                return True
            seen.add(key)
            reached.append(after)
        if len(reached) > most:
            return None
    return False


def late_positions(game, games):
    steps = 400 if game.family == "spider" else 120
    for seed in range(games):
        positions = list(wander(game, seed, steps))
        yield from positions[: len(positions) // 4 : -max(2, len(positions) // 8)]


@pytest.mark.parametrize(
    ("game", "seed", "moves"), [(THREE, 185, "t4-t3"), (ALLEYS, 15, ALLEYS_15)]
)
def test_a_klondike_that_only_goes_round_is_a_dead_end(game, seed, moves):
    *_, before, end = trail(game, opening(game, seed), moves)
    assert (is_dead_end(game, before), is_dead_end(game, end)) == (False, True)
    assert status(game, end) == "playing"


@pytest.mark.parametrize(
    ("game", "piles", "redeals", "expected"),
    [
        (MARINA, {"t1": "4C", "s": "9H 8H |", "w": "5D KS"}, 0, True),
        (MARINA, {"t1": "4C", "s": "5H 8H |", "w": "KS"}, 0, False),
        (PYRAMID, {"t1": "6S", "s": "2D", "w": "7C 3C"}, 1, False),
        (PYRAMID, {"t1": "6S", "s": "2D", "w": "7C 3C"}, 2, True),
        (PYRAMID, {"t1": "6S", "s": "TD", "w": "3C"}, 2, False),
        (PYRAMID, {"t1": "6S", "s": "TD | 2D", "w": "3C"}, 0, True),
        (THREE, {"t1": "2D | 9D", "s": "5S AS 4S |"}, 0, True),
        (THREE, {"t1": "2D | 9D", "s": "5S AS |", "w": "4S"}, 0, True),
        (THREE, {"t1": "2D | 9D", "s": "5S AS 4S 3S |", "w": "6S"}, 0, False),
        (ALLEYS, {"t1": "RD | 3D", "fs": "AS 2S"}, 0, True),
        (ALLEYS, {"t1": "RD | 4D", "t2": "5B | 2C", "fs": "AS 2S 3S"}, 0, False),
        (ALLEYS, {"t1": "RD | 4D", "s": "2C |", "fs": "AS 2S 3S"}, 0, False),
        (ALLEYS, {"t1": "RD | 3D 2S", "t2": "RB | 3C", "fd": "AD 2D"}, 0, False),
    ],
)
def test_what_draws_redeals_and_the_foundations_can_still_bring(game, piles, redeals, expected):
    position = table(game, **piles)._replace(redeals=redeals)
    assert is_dead_end(game, position) is expected
    assert can_progress(game, position) is not expected


def test_freecell_shuffles_are_no_progress_until_they_free_a_card():
    piles = dict.fromkeys(BALCONIES.tableau, "RB RS") | {"c1": "RC", "c2": "RD", "t2": "RB 5S"}
    assert is_dead_end(BALCONIES, table(BALCONIES, **piles | {"t1": "AB 5B 4C"}))
    del piles["c2"]
    assert not is_dead_end(BALCONIES, table(BALCONIES, **piles | {"t1": "AB 5B 4C"}))


def test_spider_shuffles_are_no_progress_but_a_draw_is():
    piles = dict.fromkeys(SPIDER.tableau, "2D | 9C") | {"t1": "2D | 5H 4S", "t2": "2D | 5C"}
    assert is_dead_end(SPIDER, table(SPIDER, **piles))
    assert not is_dead_end(SPIDER, table(SPIDER, **piles, s="2D " * 10 + "|"))


def test_a_spider_draw_counts_only_if_the_columns_can_be_filled():
    stock = "2D " * 10 + "|"
    assert is_dead_end(SPIDER, table(SPIDER, t1="9C", s=stock))
    columns = dict.fromkeys(SPIDER.tableau[2:], "9C")
    assert not is_dead_end(SPIDER, table(SPIDER, **columns, t1="9C 9C", s=stock))


@pytest.mark.parametrize("bound", ["MOST_SHIFTS_AT_ONCE", "MOST_SHIFTS_IN_ALL"])
def test_a_search_that_gives_up_finds_no_dead_end(monkeypatch, bound):
    position = table(ALLEYS, t1="RD | 3D", fs="AS 2S")
    monkeypatch.setattr(dead_ends, bound, 0)
    assert not is_dead_end(ALLEYS, position)


@every_game
def test_no_position_of_a_winning_line_is_a_dead_end(game):
    seed, solved = first_winnable(game)
    assert not any(
        is_dead_end(game, each) for each in trail(game, opening(game, seed), solved.line)
    )


@every_game
@pytest.mark.parametrize("games", [4, pytest.param(40, marks=pytest.mark.slow)])
def test_the_answer_is_the_definitions_and_no_solver_wins_a_dead_end(game, games):
    proven = 0
    for position in late_positions(game, games):
        if is_dead_end(game, position):
            assert not can_progress(game, position)
            outcome = solve(game, position, SMALL, first=True)
            assert not isinstance(outcome, Solved)
            proven += isinstance(outcome, Unwinnable)
        elif game.family in ("golf", "pairs"):
            assert can_progress(game, position) or game.is_won(position)
        else:
            assert can_progress(game, position, most=12) is not False or game.is_won(position)
    # Turning one, a random player seldom runs out of cards to play.
    assert proven or games < 40 or game is GAMES["klondike"]
