from itertools import islice
from statistics import fmean

import pytest

from benchmarks.difficulty import planner_wins
from games.appraisal import Effort, appraise, rate
from games.catalog import GAMES
from games.difficulty import Scale
from games.engine import replay
from games.novices import novice_at
from games.samples import winnable_openings
from games.shuffle import shuffle
from games.solvers import Budget
from games.table import Pile
from tests.games.tables import every_game, first_winnable, opening

GOLF = GAMES["hillside-steps"]
WITH_HIDDEN_CARDS = {slug: game for slug, game in GAMES.items() if game.family != "freecell"}


@every_game
@pytest.mark.parametrize("undos", [0, 5])
def test_the_referee_agrees_with_every_game_that_a_novice_plays(game, undos):
    seed, won = first_winnable(game)
    nearly_won = replay(game, opening(game, seed), won.line[:-2])
    results = set()
    for start in (*(opening(game, seed) for seed in range(8)), nearly_won):
        novice = novice_at(game, start)
        for attempt in range(4):
            results.add(has_won := novice.progress(attempt, undos) == 1)
            assert game.is_won(replay(game, start, novice.moves())) == has_won
    assert results == {True, False}


@pytest.mark.parametrize("game", WITH_HIDDEN_CARDS.values(), ids=WITH_HIDDEN_CARDS)
def test_a_novices_first_move_does_not_depend_on_face_down_cards(game):
    start = opening(game, 1)
    hidden = [card for pile in start.piles.values() for card in pile.cards[: pile.hidden]]
    piles = {
        name: Pile((*(hidden.pop() for _ in range(pile.hidden)), *pile.face_up), pile.hidden)
        for name, pile in start.piles.items()
    }
    assert piles != start.piles
    one, other = novice_at(game, start), novice_at(game, start._replace(piles=piles))
    for attempt in range(20):
        one.progress(attempt), other.progress(attempt)
        assert one.moves()[0] == other.moves()[0]


def test_a_scale_cuts_deals_into_thirds():
    eases = [number / 100 for number in range(1, 91)]
    labels = list(map(Scale.of(eases).label, eases))
    assert labels == ["hard"] * 30 + ["medium"] * 30 + ["easy"] * 30


def test_a_player_who_had_no_part_in_the_labels_finds_them_true():
    wins = {"easy": [], "medium": [], "hard": []}
    for start in islice(winnable_openings(GOLF, "check"), 200):
        wins[rate(GOLF, start)[0]].append(planner_wins(GOLF, start, width=2))
    easy, medium, hard = map(fmean, wins.values())
    assert easy > medium > hard
    assert easy >= 2 * hard


def test_only_a_winnable_deal_is_rated():
    effort = Effort(Budget(), Budget())
    found = [appraise(GOLF, shuffle(GOLF, str(seed)), effort) for seed in range(10)]
    assert {(one.winnable, bool(one.difficulty), one.quick_wins is None) for one in found} == {
        (True, True, False),
        (False, False, True),
    }
