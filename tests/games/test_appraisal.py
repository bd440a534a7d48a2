from itertools import count

import pytest

from games.appraisal import Effort, Wish, appraise, sift, try_carefully
from games.careful import play_carefully
from games.catalog import GAMES
from games.difficulty import Difficulty
from games.engine import deal
from games.shuffle import shuffle
from games.solvers import Budget
from tests import quick_fairness

GAME = GAMES["hillside-steps"]
EFFORT = Effort(Budget(nodes=100_000), Budget(nodes=100_000))
DECKS = [shuffle(GAME, str(seed)) for seed in range(40)]


def test_a_try_is_the_careful_players_game_unless_it_is_cut_short():
    opening = deal(GAME, next(cards for cards in DECKS if appraise(GAME, cards, EFFORT).winnable))
    played = play_carefully(GAME, opening)
    assert try_carefully(GAME, opening) == played
    assert try_carefully(GAME, opening, chances=(played.chance, played.chance)) == played
    assert try_carefully(GAME, opening, chances=(played.chance + 0.01, 1)) is None
    assert try_carefully(GAME, opening, seconds=0) is None


@pytest.mark.parametrize("fair", [True, False])
def test_the_careful_player_tries_only_what_has_passed_every_other_check(monkeypatch, fair):
    tries = count()

    def counted(*arguments):
        next(tries)
        return quick_fairness.fair_by_halves(*arguments)

    quick_fairness.use(monkeypatch, counted)
    easy = [cards for cards in DECKS if sift(GAME, cards, EFFORT, Wish([Difficulty.EASY]))]
    assert easy == [cards for cards in DECKS if appraise(GAME, cards, EFFORT).difficulty == "easy"]
    kept = [cards for cards in DECKS if sift(GAME, cards, EFFORT, Wish([Difficulty.EASY], 0, fair))]
    assert next(tries) == len(easy)
    assert kept == [cards for cards in easy if counted(GAME, deal(GAME, cards)).won == fair] != []


def test_a_deal_with_too_few_quick_wins_is_never_kept():
    found = (sift(GAME, cards, EFFORT, Wish(least_quick_wins=0.25)) for cards in DECKS)
    assert min(one.quick_wins for one in found if one) >= 0.25
