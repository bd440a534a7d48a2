"""A curator's changes to the schedule. A date can be changed until it opens."""

import time
from collections import Counter
from datetime import date

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from curation.candidates import candidates
from deals.calendar import DAY, FIRST_ZONE, has_opened, today
from deals.mix import Level, lacking, level_of, levels_on
from deals.models import Daily, Deal, Shelf, Unchangeable
from deals.numbered import obstacle_to
from deals.reserve import add_to_reserve, reserve_of, take_from_reserve
from deals.schedule import (
    dailies_on,
    dates_to_prepare,
    fixed_levels,
    locked_daily,
    place,
    schedule,
    wish_for,
)
from deals.solving import HURRIED, LONGEST_WAIT
from games.catalog import DAILY_GAMES
from games.game import Game

FURTHEST_PIN = 731 * DAY


def stock_up_for(day: date, game: Game) -> None:
    """If the reserve has no deal that suits the date, solve one now, within a bound."""
    wish = wish_for(_level_unpinned(day, game))
    if not reserve_of(game, wish).exists():
        add_to_reserve(game, HURRIED, time.monotonic() + LONGEST_WAIT, wish)


@transaction.atomic
def swap(day: date, game: Game) -> Deal:
    """Give a coming date another deal from the reserve, of the game's level on that date."""
    held = locked_daily(day, game.slug)
    _refuse_if_opened(day)
    level = _level_unpinned(day, game)
    if not (deal := take_from_reserve(game, Shelf.DAILY, wish_for(level))):
        raise Unchangeable(f"No {level} deal of {game.name} is ready. Try again in a minute.")
    place(deal, day, held)
    return deal


def restore_mix(day: date, unpinned: Game | None = None) -> bool:
    """Deal again the games that must make up for a pin. False if some are left to the sweep."""
    until, dealt = time.monotonic() + LONGEST_WAIT, {daily.game for daily in dailies_on(day)}
    if unpinned and day in dates_to_prepare(timezone.now()):
        dealt.add(unpinned.slug)
    return all(schedule(day, game, HURRIED, until) for game in DAILY_GAMES if game.slug in dealt)


def warnings_about_pinning(deal: Deal, day: date) -> list[str]:
    """The promises to players that this pin would break."""
    warnings = []
    if not deal.is_tried:
        warnings.append("This deal may not be fair: the careful player has not tried it.")
    elif not deal.fair:
        warnings.append("This deal is not fair: the careful player loses it.")
    fixed = fixed_levels(dailies_on(day)) | {deal.game: level_of(deal)}
    return warnings + [
        f"With its pins, {day} would have too few {level} deals."
        for level in lacking(levels_on(day, fixed).values())
    ]


def pin(deal: Deal, day: date) -> None:
    """Make a candidate the daily of a date."""
    if obstacle := obstacle_to_pinning(deal):
        raise Unchangeable(f"{deal} cannot be a daily: {obstacle}.")
    with transaction.atomic():
        if not candidates().filter(pk=deal.pk, secret=True).update(shelf=Shelf.DAILY):
            raise Unchangeable(f"{deal} has just been taken for something else.")
        held = locked_daily(day, deal.game)
        _refuse_if_opened(day)
        place(deal, day, held, pinned=True)


@transaction.atomic
def unpin(deal: Deal, day: date) -> None:
    """Make it a candidate again. The date is then dealt like any other."""
    held = locked_daily(day, deal.game)
    if not (held and held.pinned and held.deal_id == deal.pk):
        raise Unchangeable(f"{deal} is no longer pinned to {day}.")
    _refuse_if_opened(day)
    held.delete()
    Deal.objects.filter(pk=deal.pk).update(shelf=Shelf.CANDIDATE)


def coming_pins() -> QuerySet[Daily]:
    pins = Daily.objects.filter(pinned=True, date__gt=today(FIRST_ZONE, timezone.now()))
    return pins.select_related("deal").order_by("date", "game")


def obstacle_to_date(day: date) -> str | None:
    if has_opened(day, now := timezone.now()):
        return f"{day} has opened, so its deals cannot change"
    if day > today(FIRST_ZONE, now) + FURTHEST_PIN:
        return "a deal can be pinned up to two years ahead"
    return None


def obstacle_to_pinning(deal: Deal) -> str | None:
    if not deal.rules.daily:
        return f"{deal.rules.name} has no dailies"
    return obstacle_to(deal) or (None if deal.secret else "players have already seen it")


def pinnable(slug: str) -> QuerySet[Deal]:
    return candidates().filter(game=slug, winnable=True, waiting=False, secret=True)


def why_none_is_pinnable(game: Game) -> str:
    if not game.daily:
        return f"{game.name} has no dailies."
    if not (obstacles := Counter(map(obstacle_to_pinning, candidates().filter(game=game.slug)))):
        return f"{game.name} has no candidates."
    reasons = " ".join(f"For {count}, {obstacle}." for obstacle, count in obstacles.items())
    return f"No candidate of {game.name} can be pinned. {reasons}"


def _level_unpinned(day: date, game: Game) -> Level:
    others = [daily for daily in dailies_on(day) if daily.game != game.slug]
    return levels_on(day, fixed_levels(others))[game.slug]


def _refuse_if_opened(day: date) -> None:
    if has_opened(day, timezone.now()):
        raise Unchangeable(f"{day} has opened, so its deals cannot change.")
