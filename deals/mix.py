"""Which of a date's games are gentle, medium and hard. Pure functions of the date and its pins."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date
from enum import StrEnum

from deals.models import Deal
from games.appraisal import Wish
from games.catalog import DAILY_GAMES
from games.difficulty import Difficulty

GENTLE_FROM = 0.25  # of quick wins


class Level(StrEnum):
    GENTLE = "gentle"
    MEDIUM = "medium"
    HARD = "hard"


WISHES = {
    Level.GENTLE: Wish([Difficulty.EASY], least_quick_wins=GENTLE_FROM),
    Level.MEDIUM: Wish([Difficulty.MEDIUM]),
    Level.HARD: Wish([Difficulty.HARD]),
}
AT_LEAST = Counter({Level.GENTLE: 2, Level.HARD: 1})
# How many games are gentle and how many hard, from Monday to Sunday.
WEEK = 2 * [(3, 1)] + 3 * [(2, 2)] + 2 * [(2, 3)]


def level_of(deal: Deal) -> Level:
    """An easy deal that is not gentle counts as medium."""
    if deal.difficulty == Difficulty.EASY and (deal.quick_wins or 0) >= GENTLE_FROM:
        return Level.GENTLE
    return Level.HARD if deal.difficulty == Difficulty.HARD else Level.MEDIUM


def lacking(levels: Iterable[Level]) -> Counter[Level]:
    """What a date needs to be mixed."""
    return AT_LEAST - Counter(levels)


def levels_on(day: date, fixed: Mapping[str, Level]) -> dict[str, Level]:
    """Each daily game's level, by slug. The others make up for those `fixed`, if they can."""
    rota = _rota(day)
    levels = {slug: fixed.get(slug, level) for slug, level in rota.items()}
    for needed in lacking(levels.values()).elements():
        spare = Counter(levels.values()) - AT_LEAST
        if free := [slug for slug in levels if slug not in fixed and spare[levels[slug]]]:
            levels[min(free, key=lambda slug: levels[slug] is not Level.MEDIUM)] = needed
    return levels


def can_be_mixed(day: date, fixed: Mapping[str, Level]) -> bool:
    return not lacking(levels_on(day, fixed).values())


def _rota(day: date) -> dict[str, Level]:
    """The games stand in a ring, which turns by two places a day, and one more on Mondays.

    So within a week each game takes every place, and no game is always hard on Sundays.
    """
    gentle, hard = WEEK[day.weekday()]
    medium = len(DAILY_GAMES) - gentle - hard
    places = gentle * [Level.GENTLE] + medium * [Level.MEDIUM] + hard * [Level.HARD]
    days = day.toordinal() - 1  # since a Monday
    turned = 2 * days + days // 7
    return {game.slug: places[(n - turned) % len(places)] for n, game in enumerate(DAILY_GAMES)}
