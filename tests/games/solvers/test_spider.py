from contextlib import suppress
from functools import cache
from itertools import accumulate, combinations
from random import Random

import pytest

from games.catalog import GAMES
from games.engine import legal_moves, play, replay, verify_win
from games.errors import IllegalMove
from games.families.spider import Spider
from games.moves import DRAW, format_moves, parse_move, shift
from games.solvers import Budget, Solved, Unknown, Unwinnable, solve
from games.solvers.codes import shift_step
from games.solvers.meter import Meter
from games.solvers.spider.attempt import moves_of
from games.solvers.spider.detours import straighten
from games.solvers.spider.proof import Proof
from games.solvers.spider.rules import Rules
from games.table import Pile
from tests.games.solvers.clearing import small_deck, wanderings
from tests.games.solvers.reference import fewest_moves
from tests.games.tables import opening, table


def small(ranks, suits, columns, rows):
    slug = f"{ranks}-ranks-{suits}-{columns}-columns-{rows}-rows"
    deck = small_deck(ranks, 4)
    return Spider(slug=slug, name=slug, deck=deck, suits=suits, columns=columns, rows_in_stock=rows)


def each(games):
    return pytest.mark.parametrize("game", games, ids=lambda game: game.slug)


def nodes(count):
    return Budget(nodes=count, seconds=None)


SMALL = [
    small(4, "CD", columns=3, rows=0),
    small(4, "CD", columns=3, rows=1),
    small(3, "CCC", columns=3, rows=2),
    small(3, "CDC", columns=3, rows=1),
    small(5, "CC", columns=3, rows=1),
    small(2, "CDCD", columns=4, rows=1),
]
ONE, TWO, FOUR = REAL = [GAMES[f"spider-{suits}"] for suits in ("one", "two", "four")]


@cache
def judged(game):
    """Small positions, won and lost both, with the length of each one's shortest win."""
    cases = [(at, fewest_moves(game, at)) for at in wanderings(game, 40, most_moves=4)]
    assert {par is None for _, par in cases} == {True, False}
    return cases


def proof_of(game, position):
    meter = Meter(Budget())
    return Proof(meter, Rules(meter, game, position))


def assert_proofs_agree(game, position, par):
    """The full search alone, because in a solve a beam usually finds the win first."""
    greedy, exact = proof_of(game, position), proof_of(game, position)
    greedy.greedy()
    exact.exact()
    assert (greedy.proven, exact.proven) == (par is None, True)
    assert len(exact.line()) == (par or 0)
    for proof in (greedy, exact) if par else ():
        verify_win(game, position, moves_of(game, proof.line()))


@each(SMALL)
def test_the_full_search_agrees_with_the_reference(game):
    for position, par in judged(game):
        assert_proofs_agree(game, position, par)


@each(SMALL)
def test_verdicts_and_pars_agree_with_the_reference(game):
    for position, par in judged(game):
        best, any_win = solve(game, position), solve(game, position, first=True)
        if par is None:
            assert best == any_win == Unwinnable()
        else:
            assert (len(best.line), best.shortest) == (par, True)
            assert len(any_win.line) == par or not any_win.shortest


def with_stock(position, game, codes):
    """The cards of `codes` are dealt in the order given."""
    cards = tuple(game.deck.cards[code] for code in reversed(codes.split()))
    return position._replace(piles={**position.piles, "s": Pile(cards, len(cards))})


@pytest.mark.parametrize(
    ("columns", "stock"),
    [({"t1": "2C 2D 2H"}, "AC AD AH"), ({"t1": "2H", "t2": "2C 2D"}, "AD AC AH")],
    ids=["the second empty column", "a whole column"],
)
def test_before_a_draw_it_matters_which_column_is_which(columns, stock):
    game = small(2, "CDH", columns=3, rows=1)
    # Two shifts put each 2 where its Ace will fall.
    assert_proofs_agree(game, with_stock(table(game, **columns), game, stock), par=3)


@pytest.mark.parametrize(("column", "par"), [("3C 2C", 1), ("3C | 2C", 3)])
def test_a_face_down_king_is_no_part_of_a_run(column, par):
    game = small(3, "C", columns=3, rows=0)
    position = table(game, t1=column, t2="AC")
    assert len(solve(game, position).line) == fewest_moves(game, position) == par


def test_a_table_with_too_few_cards_to_deal_on_is_lost():
    game = small(3, "CC", columns=3, rows=1)
    position = with_stock(table(game, t1="3C", t2="2C", t3="AC"), game, "2C AC 3C")
    assert solve(game, position).winnable
    assert solve(game, replay(game, position, "t2-t1 t3-t1")) == Unwinnable()


@pytest.mark.parametrize("seed", [7, 16, 17])
def test_a_dead_end_in_a_real_game_is_proven_lost(seed):
    position = replay(FOUR, opening(FOUR, seed), [DRAW] * 5)
    assert fewest_moves(FOUR, position, limit=300) is None
    assert solve(FOUR, position, nodes(20_000), first=True) == Unwinnable()


@each(REAL)
def test_the_end_of_a_real_game_is_proven_shortest(game):
    start = opening(game, 0)
    late = replay(game, start, solve(game, start, first=True).line[:-8])
    assert solve(game, late, nodes(100_000)).shortest


@pytest.mark.parametrize(
    ("game", "budget", "longest"),
    [(ONE, 50_000, 120), (TWO, 200_000, 150), (FOUR, 2_000_000, 220)],
    ids=["one", "two", "four"],
)
def test_deals_are_won_soon_and_without_wandering(game, budget, longest):
    for seed in range(12):
        outcome = solve(game, opening(game, seed), nodes(budget), first=True)
        assert isinstance(outcome, Solved)
        assert len(outcome.line) <= longest


@each(REAL)
def test_the_rest_of_a_budget_shortens_the_line_and_never_loses_it(game):
    saved = 0
    for position in (opening(game, seed) for seed in range(3)):
        first = solve(game, position, nodes(300_000), first=True)
        best = solve(game, position, nodes(300_000))
        assert len(best.line) <= len(first.line)
        saved += len(first.line) - len(best.line)
    assert saved > 0


def test_running_out_of_memory_keeps_a_win_and_proves_nothing():
    cramped = Budget(seconds=None, megabytes=2)
    won = solve(ONE, opening(ONE, 0), cramped)
    assert (won.winnable, won.shortest) == (True, False)
    undug = replay(FOUR, opening(FOUR, 1), "draw draw draw")
    assert solve(FOUR, undug, cramped) == Unknown()


def straightened(game, position, text):
    def step(move):
        if move == DRAW:
            return 0
        return shift_step(*map(game.tableau.index, (move.source, move.target)), move.length)

    verify_win(game, position, text)
    steps = [step(parse_move(move)) for move in text.split()]
    return format_moves(moves_of(game, straighten(game, position, steps)))


ONE_RUN = small(3, "C", columns=4, rows=0)
TWO_RUNS = small(3, "CD", columns=4, rows=0)
IN_THE_WAY = "3D AC, 2D AD, 3C 2C"
SWAP = "t1-t3 t2-t1:2 t3-t2 t1-t3:2 t2-t1 t3-t2:2"
DETOURS = {
    "none": (ONE_RUN, "3C, 2C, AC", "t2-t1 t3-t1", "t2-t1 t3-t1"),
    "there and back": (ONE_RUN, "3C 2C, AC", "t1-t3 t3-t1 t2-t1", "t2-t1"),
    "a loop": (ONE_RUN, "3C, 2C AC", f"{SWAP} t2-t1:2", "t2-t1:2"),
    "a move to spare": (ONE_RUN, "3C 2C, , AC", "t1-t2:2 t3-t1 t1-t2", "t3-t1"),
    "it could wait": (TWO_RUNS, IN_THE_WAY, "t2-t4:2 t1-t3 t4-t1:2", "t1-t3 t2-t1:2"),
    "it could go at once": (TWO_RUNS, IN_THE_WAY, "t1-t4 t2-t1:2 t4-t3", "t1-t3 t2-t1:2"),
    "it grows, and could wait": (ONE_RUN, "3C, 2C, AC", "t2-t4 t3-t4 t4-t1:2", "t3-t2 t2-t1:2"),
    "it grows, and could go": (ONE_RUN, "AC | 2C, 3C", "t1-t3 t1-t3 t3-t2:2", "t1-t2 t1-t2"),
    "it is split": (ONE_RUN, "3C, , 2C AC", "t3-t4:2 t4-t2 t4-t1 t2-t1", "t3-t1:2"),
}


@pytest.mark.parametrize(("game", "columns", "line", "straight"), DETOURS.values(), ids=DETOURS)
def test_a_detour_is_cut_out(game, columns, line, straight):
    position = table(game, **dict(zip(game.tableau, columns.split(", "), strict=False)))
    assert straightened(game, position, line) == straight


def wins(game, position, line):
    with suppress(IllegalMove):
        return game.is_won(replay(game, position, line))
    return False


def shortcuts(line, positions):
    """Lines with a move left out, or with two moves of one run made as one, early or late."""
    for first in range(len(line)):
        yield first, line[first + 1 :]
    for (first, one), (second, other) in combinations(enumerate(line), 2):
        if DRAW in (one, other) or (one.target, one.length) != (other.source, other.length):
            continue
        heights = [len(at.piles[one.target].cards) for at in positions[first + 1 : second + 1]]
        if heights[0] == min(heights) == heights[-1]:
            merged = [shift(one.source, other.target, one.length)] * (one.source != other.target)
            between, after = line[first + 1 : second], line[second + 1 :]
            yield first, (*merged, *between, *after)
            yield first, (*between, *merged, *after)


def assert_has_no_detour(game, start, line):
    positions = list(accumulate(line, lambda at, move: play(game, at, move), initial=start))
    assert game.is_won(positions[-1])
    assert len({tuple(at.piles.values()) for at in positions}) == len(positions)
    for played, rest in shortcuts(line, positions):
        assert not wins(game, positions[played], rest)


@each(REAL)
def test_a_first_win_has_no_detour(game):
    for seed in range(3):
        start = opening(game, seed)
        assert_has_no_detour(game, start, solve(game, start, first=True).line)


@each(SMALL)
def test_no_detour_is_left_of_a_random_walk(game):
    cut = 0
    for seed in range(40):
        start, random, line = opening(game, seed), Random(seed), []
        position = start
        while len(line) < 25 and (moves := legal_moves(game, position)):
            line.append(random.choice(moves))
            position = play(game, position, line[-1])
        if isinstance(ending := solve(game, position), Solved):
            straight = straightened(game, start, format_moves([*line, *ending.line]))
            assert_has_no_detour(game, start, [parse_move(move) for move in straight.split()])
            cut += len(line) + len(ending.line) - len(straight.split())
    assert cut > 0
