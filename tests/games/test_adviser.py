"""What hints and reviews cost, and what they say when the solver's luck changes."""

import tracemalloc
from collections import Counter
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from games import adviser, moves
from games.catalog import GAMES
from games.engine import MAX_MOVES, replay, verify_win
from games.errors import IllegalMove
from games.hints import find_hint
from games.moves import DRAW, REDEAL, format_moves
from games.review import Review, review
from games.solvers import Budget, Unknown, Unwinnable, solve
from tests.games.tables import UNHURRIED, first_winnable, opening, random_moves

pytestmark = pytest.mark.once

ALLEYS, GOLF = GAMES["seven-alleys"], GAMES["hillside-steps"]
IDLE_PASS = (DRAW,) * 12 + (REDEAL,)
PASSES = 360  # 4,680 moves


def hint(game, start, played, line, seconds=UNHURRIED):
    return find_hint(game, start, played, [line], seconds)


def reviewed(game, start, played, line, seconds=UNHURRIED):
    return review(game, start, played, line, seconds)


either = pytest.mark.parametrize("advise", [hint, reviewed])


def shortest_win(game):
    start = opening(game, first_winnable(game)[0])
    return start, solve(game, start, Budget(nodes=100_000, seconds=None)).line


def long_game(passes):
    """A start, idle moves, and a known win that begins with them, as the last hint's does."""
    start, win = shortest_win(ALLEYS)
    return start, format_moves(IDLE_PASS * passes), format_moves(IDLE_PASS * passes + win)


@pytest.fixture
def work(monkeypatch):
    """Counts the moves that are read, played and copied out of a known line."""
    done = Counter()

    def count(owner, name, cost=lambda _: 1):
        real = getattr(owner, name)

        def counted(*arguments):
            answer = real(*arguments)
            done[name] += cost(answer)
            return answer

        monkeypatch.setattr(owner, name, counted)

    count(moves, "_parse")
    count(type(ALLEYS), "apply")
    count(adviser.Adviser, "known_win", cost=lambda line: len(line or ()))
    return done


@either
def test_memory_grows_with_the_line_and_no_faster(advise):
    def peak(passes):
        game = long_game(passes)
        tracemalloc.start()
        try:
            advise(ALLEYS, *game, seconds=0)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    short, long = peak(PASSES // 4), peak(PASSES)
    assert long < 5 * short
    assert long < 10 * 2**20


@either
@pytest.mark.parametrize("more", [0, 1], ids=["on the known line", "off it"])
def test_a_long_line_is_read_once_and_played_once(advise, more, work):
    start, idle, known = long_game(PASSES)
    played = f"{idle} {format_moves(IDLE_PASS * more)}"
    work.clear()
    advise(ALLEYS, start, played, known, seconds=0)
    lengths = len(played.split()), len(known.split())
    assert work["_parse"] == sum(lengths)
    assert max(lengths) <= work["apply"] < max(lengths) + 200
    assert work["known_win"] <= 2 * len(known.split())


@either
def test_replaying_and_searching_share_one_deadline(advise, monkeypatch, work):
    start, idle, known = long_game(PASSES)
    searches = []

    def now():
        return work["apply"] / 10_000 + sum(searches)

    def search_in_vain(game, position, budget, first):
        searches.append(budget.seconds)
        return Unknown()

    monkeypatch.setattr(adviser, "time", SimpleNamespace(monotonic=now))
    monkeypatch.setattr(adviser, "solve", search_in_vain)
    work.clear()
    advise(ALLEYS, start, f"{idle} {format_moves(IDLE_PASS * 5)}", known, seconds=0.7)
    assert len(searches) > 3
    assert now() <= 0.7


@either
def test_moves_may_come_from_an_iterator(advise):
    start, win = shortest_win(GOLF)
    played, line = [*win[:3], DRAW, DRAW, DRAW], format_moves(win)
    assert advise(GOLF, start, iter(played), line) == advise(GOLF, start, played, line)


@either
def test_the_first_bad_move_is_the_one_refused(advise):
    start, win = shortest_win(GOLF)
    with pytest.raises(IllegalMove) as raised:
        advise(GOLF, start, "draw redeal nonsense", format_moves(win))
    assert raised.value.index == 1


def fail_at_first(monkeypatch, *failures):
    """Each search in turn gives the next failure, or for None its true answer."""
    left = iter(failures)

    def fitful(*arguments, **options):
        return next(left, None) or solve(*arguments, **options)

    monkeypatch.setattr(adviser, "solve", fitful)


@pytest.mark.parametrize("failure", [Unknown(), Unwinnable()], ids=repr)
@pytest.mark.parametrize("count", [0, 1, 6])
def test_a_win_that_is_found_late_still_counts(monkeypatch, failure, count):
    start, win = shortest_win(GOLF)
    fail_at_first(monkeypatch, failure)
    assert reviewed(GOLF, start, win[:count], "") == Review(count, won=False, winnable=True)
    fail_at_first(monkeypatch, failure)
    found = hint(GOLF, start, win[:count], "")
    assert (found.winnable, found.last_winnable, found.move) == (True, count, win[count])


def test_whichever_searches_run_out_of_time_the_advice_is_sound(monkeypatch):
    start, win = shortest_win(GOLF)
    slips = Counter()
    for seed, known in product(range(150), ["", format_moves(win)]):
        chance = Random(seed)
        kept = win[: chance.randrange(12)]
        played = [*kept, *random_moves(GOLF, replay(GOLF, start, kept), seed % 6, chance)]
        failures = chance.choices([Unknown(), None], k=8)

        fail_at_first(monkeypatch, *failures)
        found = reviewed(GOLF, start, played, known)
        for kind in ("lost_at", "behind_at"):
            if slip := getattr(found, kind):
                slips[kind] += 1
                assert slip.move == played[slip.index] != slip.better
                assert solve(GOLF, replay(GOLF, start, [*played[: slip.index], slip.better])).line

        fail_at_first(monkeypatch, *failures)
        advice = hint(GOLF, start, played, known)
        assert (advice.last_winnable == len(played)) == (advice.winnable is True)
        if advice.line:
            slips["hint"] += 1
            assert advice.line[: advice.last_winnable] == tuple(played[: advice.last_winnable])
            verify_win(GOLF, start, advice.line)
    assert min(slips[kind] for kind in ("lost_at", "behind_at", "hint")) > 10


@either
@pytest.mark.parametrize("count", [0, 2])
@pytest.mark.parametrize(
    "line", [" ", "[]", "draw", "draw " * (MAX_MOVES + 1)], ids=["blank", "[]", "short", "too long"]
)
def test_a_line_that_is_no_win_is_as_good_as_none(advise, count, line):
    start, win = shortest_win(GOLF)
    assert advise(GOLF, start, win[:count], line) == advise(GOLF, start, win[:count], "")
