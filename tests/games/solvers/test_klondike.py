from functools import cache
from random import Random

import pytest

from games.catalog import GAMES
from games.decks import parse_deck
from games.engine import deal, replay
from games.families.klondike import Klondike
from games.moves import REDEAL
from games.solvers import Budget, Solved, Unknown, Unwinnable, klondike, solve
from games.solvers.klondike.lookout import Lookout
from games.solvers.klondike.shortest import ShortestSearch
from games.solvers.klondike.wary import WarySearch
from games.solvers.meter import Meter
from games.table import STOCK, Pile, face_down
from tests.games.solvers.building import (
    assert_solved_exactly,
    cut,
    late_cards,
    late_positions,
    position_of,
    written,
)
from tests.games.solvers.clearing import small_deck
from tests.games.solvers.reference import fewest_moves
from tests.games.tables import opening

TURN_ONE, TURN_THREE = GAMES["klondike"], GAMES["klondike-three"]


@cache
def small(ranks, columns, turn):
    return Klondike(
        slug="small", name="Small", deck=small_deck(ranks, 4), columns=columns, turn=turn
    )


def late_start(seed, turn):
    rng = Random(seed)
    game = small(rng.randint(4, 6), rng.randint(2, 3), turn)
    cards, in_stock = late_cards(game, rng, rng.randint(9, 13)), rng.randint(1, 2 + turn)
    columns = [
        Pile(heap, max(len(heap) - 1, 0)) for heap in cut(cards[in_stock:], rng, game.columns)
    ]
    piles = dict(zip(game.tableau, columns, strict=True)) | {STOCK: face_down(cards[:in_stock])}
    return game, position_of(game, piles)


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_late_positions_agree_with_unpruned_play(turn):
    starts = [late_start(seed, turn) for seed in range(40)]
    for game, position, fewest in late_positions(starts, limit=800, sample=40):
        assert_solved_exactly(game, position, fewest, ShortestSearch)


# Each is misjudged if one rule prunes a little more than it may. The pars are `fewest_moves`'s,
# which needs many seconds for some of them.
CLOSE_CALLS = {
    "a card comes back from home": (small(5, 3, 1), "t1: 4H 2H | 3H, t2: 5S | 5H, t3: 5C", 9),
    "a card comes back from under another": (
        small(5, 3, 1),
        "t1: 2H | 4H, t2: 4D, t3: 3H AH 5H | 5D",
        16,
    ),
    "a base needs a base from the talon": (
        small(5, 4, 1),
        "t2: 5D, t3: 5C 2C | 3C, t4: 5H, s: 4H 4C 4D |",
        15,
    ),
    "two bases in a row come from the talon": (
        small(4, 3, 1),
        "t1: 3S AS 2H 4H 2S 4S AH 2C | 3C, t2: AD | 3H, s: 3D 4D 2D 4C AC |",
        27,
    ),
    "a twin from the talon takes over a run": (
        small(5, 3, 1),
        "t1: 5S 4H 3C, t2: 2C 3D 4S | 5H, t3: 5C, s: 4D 4C 5D |",
        16,
    ),
    "a run crosses to its base's twin": (
        small(6, 3, 2),
        "t1: 6C, t2: 6D 5C, t3: 4D 5S 3D 6S | 5D 4C",
        12,
    ),
    "it matters which twin is built on": (
        small(4, 4, 3),
        "t1: AC | 4S, t2: AH 4D | 3C, t3: 4H | 4C, t4: 2C | 2H, s: 3H 2D AD 3D 3S |",
        19,
    ),
    "one lift unties two knots": (
        small(5, 3, 1),
        "t1: 2D 5C 4C | 5S, t2: 3S 4D | 3D, t3: 3C | 2S, s: 4S 5D |, w: 5H",
        15,
    ),
    "the waste's size matters": (
        small(5, 2, 3),
        "t1: 5S 4D 3S, t2: 3H | 5H 4C 3D, w: 4S 5D 5C 4H",
        15,
    ),
    "the talon's last card must wait": (
        small(5, 2, 3),
        "t1: 5H | 5S, t2: 3D | 2D, s: 3H 4H 5C 5D 4D 2H AD |",
        15,
    ),
    "a redeal is the cheap way to blocked cards": (
        small(9, 1, 3),
        "w: 3H 2H AH 6H 5H 4H 9H 8H 7H 9S",
        14,
    ),
}


@pytest.mark.parametrize(("game", "piles", "par"), CLOSE_CALLS.values(), ids=CLOSE_CALLS)
def test_close_calls(game, piles, par):
    assert_solved_exactly(game, written(game, piles), par, ShortestSearch)


def test_sending_an_ace_home_from_the_waste_can_lose_a_game_of_turn_three():
    game = small(ranks=4, columns=2, turn=3)
    position = written(game, "t1: 3D | 4S, t2: 4D, s: 4C 2D 3C |, w: AD")
    assert fewest_moves(game, position) == 14
    assert_solved_exactly(game, position, 14, ShortestSearch)

    too_soon = replay(game, position, "w-f")
    assert fewest_moves(game, too_soon) is None
    assert_solved_exactly(game, too_soon, None, ShortestSearch)


def test_a_deal_that_is_lost_turning_one_is_soon_refuted_turning_three():
    position = opening(TURN_THREE, 83)
    assert solve(TURN_THREE, position, Budget(nodes=400_000, seconds=None)) == Unwinnable()


def test_the_last_resorts_reach_the_same_verdicts_as_the_first_trials(monkeypatch):
    def verdicts():
        game = small(ranks=7, columns=5, turn=3)
        return [solve(game, opening(game, seed), first=True).winnable for seed in range(100)]

    expected = verdicts()
    assert set(expected) == {True, False}
    monkeypatch.setattr(klondike, "TRIAL_NODES", ())
    monkeypatch.setattr(klondike, "TRIAL_WIDTH", 1)
    assert verdicts() == expected


def test_a_first_win_does_not_go_round_the_talon_for_every_card():
    assert solve(TURN_ONE, opening(TURN_ONE, 1), first=True).line.count(REDEAL) <= 3


def test_a_deal_that_kills_every_plain_beam_gets_a_short_line():
    deck = parse_deck(
        TURN_ONE,
        "8C 8H TC 8S 9S JH AH 8D TD 7C 5D 3H 2C 7S KD KH 7D AD 4C QC AC TS KS 2S 9C TH "
        "JD 6C AS 6D JC 5S 5H 5C 6H JS 9H 6S 4S 3D QS KC 2D 2H 4H 3C QH 3S 4D 9D QD 7H",
    )
    outcome = solve(TURN_ONE, deal(TURN_ONE, deck), Budget(nodes=600_000, seconds=None))
    assert len(outcome.line) <= 150


@pytest.mark.parametrize(
    ("slug", "seed", "nodes", "most"),
    [
        ("klondike", 100203, 300_000, 140),
        ("klondike-three", 100195, 300_000, 125),
        ("seven-alleys", 100151, 20_000, 90),
    ],
)
def test_wary_beams_shorten_what_plain_ones_cannot(slug, seed, nodes, most):
    game, budget = GAMES[slug], Budget(nodes=nodes, seconds=None)
    plain = klondike.solve(game, opening(game, seed), budget, first=False, wary_beams=False)
    assert len(solve(game, opening(game, seed), budget).line) <= most < len(plain.line)


def test_a_wary_beam_proves_nothing_when_its_lookout_misses_the_win():
    meter, position = Meter(Budget(seconds=None)), opening(TURN_ONE, 100033)
    untaught = Lookout(meter, TURN_ONE, position, klondike.STEADY)
    search = WarySearch(meter, TURN_ONE, position, untaught)
    search.beat(250)
    search.beam(16)
    assert search.steps is None
    assert not search.proven


def test_more_nodes_give_a_shorter_line_and_none_give_no_verdict():
    position = opening(TURN_ONE, 1)
    none, few, many = (
        solve(TURN_ONE, position, Budget(nodes=nodes, seconds=None)) for nodes in (5, 500, 20_000)
    )
    assert none == Unknown()
    assert len(many.line) < len(few.line)
    assert not few.shortest
    assert not many.shortest


def test_a_search_that_fills_its_memory_keeps_its_line():
    outcome = solve(TURN_ONE, opening(TURN_ONE, 1), Budget(seconds=None, megabytes=2))
    assert isinstance(outcome, Solved)
    assert not outcome.shortest
