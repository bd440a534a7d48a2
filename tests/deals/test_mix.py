from collections import Counter
from datetime import date
from itertools import pairwise, product

from deals.calendar import DAY, dates_from
from deals.mix import Level, level_of, levels_on
from deals.models import Deal
from games.catalog import DAILY_GAMES

SLUGS = [game.slug for game in DAILY_GAMES]
MONDAY = date(2027, 3, 8)
WEEK = dates_from(MONDAY, MONDAY + 6 * DAY)


def counts(day, fixed=None):
    levels = Counter(levels_on(day, fixed or {}).values())
    return levels["gentle"], levels["hard"]


def test_every_date_is_mixed_and_the_weekend_leans_harder():
    assert list(map(counts, WEEK)) == [(3, 1), (3, 1), (2, 2), (2, 2), (2, 2), (2, 3), (2, 3)]


def test_each_game_has_every_level_in_a_week_or_two_and_on_every_weekday_in_seven():
    for slug in SLUGS:
        levels = [levels_on(MONDAY + n * DAY, {})[slug] for n in range(56)]
        for monday in range(0, 49, 7):
            assert {"gentle", "hard"} <= set(levels[monday : monday + 7])
            assert set(levels[monday : monday + 14]) == set(Level)
        for weekday in range(7):
            assert set(levels[weekday::7]) == set(Level)


def test_no_two_days_in_a_row_are_alike():
    days = (levels_on(MONDAY + n * DAY, {}) for n in range(50))
    assert all(one != other for one, other in pairwise(days))


def test_the_other_games_make_up_for_up_to_four_pins_of_any_levels():
    for day, levels in product(WEEK, product(Level, repeat=4)):
        fixed = dict(zip(SLUGS, levels, strict=False))
        gentle, hard = counts(day, fixed)
        assert gentle >= 2
        assert hard >= 1
        assert fixed.items() <= levels_on(day, fixed).items()


def test_a_pin_that_leaves_the_date_mixed_changes_no_other_game():
    usual = levels_on(MONDAY, {})
    fixed = {next(slug for slug in SLUGS if usual[slug] == "gentle"): Level.HARD}
    assert levels_on(MONDAY, fixed) == usual | fixed


def test_gentle_is_easy_with_a_quarter_of_quick_wins():
    figures = [("easy", 0.25), ("easy", 0.248), ("medium", 0.9), ("hard", 0.3)]
    levels = [level_of(Deal(difficulty=label, quick_wins=wins)) for label, wins in figures]
    assert levels == ["gentle", "medium", "medium", "hard"]
