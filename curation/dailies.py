"""A curator's changes to the schedule. A date can be changed until it opens."""

import time
from datetime import date

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from curation.candidates import candidates
from deals.calendar import has_opened
from deals.mix import Level, lacking, level_of, levels_on
from deals.models import Deal, Shelf, Unchangeable
from deals.numbered import obstacle_to
from deals.reserve import add_to_reserve, reserve_of, take_from_reserve
from deals.schedule import dailies_on, fixed_levels, locked_daily, place, schedule, wish_for
from deals.solving import HURRIED, LONGEST_WAIT
from games.catalog import DAILY_GAMES
from games.game import Game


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


def restore_mix(day: date) -> bool:
    """Deal again the games that must make up for a pin. False if some are left to the sweep."""
    until, dealt = time.monotonic() + LONGEST_WAIT, {daily.game for daily in dailies_on(day)}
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


def obstacle_to_pinning(deal: Deal) -> str | None:
    if not deal.rules.daily:
        return f"{deal.rules.name} has no dailies"
    return obstacle_to(deal) or (None if deal.secret else "players have already seen it")


def pinnable(slug: str) -> QuerySet[Deal]:
    return candidates().filter(game=slug, winnable=True, waiting=False, secret=True)


def _level_unpinned(day: date, game: Game) -> Level:
    others = [daily for daily in dailies_on(day) if daily.game != game.slug]
    return levels_on(day, fixed_levels(others))[game.slug]


def _refuse_if_opened(day: date) -> None:
    if has_opened(day, timezone.now()):
        raise Unchangeable(f"{day} has opened, so its deals cannot change.")
