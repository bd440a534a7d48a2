"""Gives each date one deal of each daily game. Every step is safe to repeat, race or kill."""

import math
import time
from collections.abc import Collection, Sequence
from datetime import date, datetime

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from common.refusals import Refusal
from common.slots import Slots
from deals.calendar import DAY, dates_from, has_opened, open_dates, today_first
from deals.haste import turn_to_deal
from deals.models import Daily, Deal, Shelf
from deals.reserve import add_to_reserve, take_from_reserve
from deals.solving import ANY_DIFFICULTY, HURRIED, LONGEST_WAIT
from games.appraisal import Effort
from games.catalog import DAILY_GAMES
from games.difficulty import Difficulty
from games.game import Game

# From Monday to Sunday.
WEEKLY_CURVE = 2 * [Difficulty.EASY] + 3 * [Difficulty.MEDIUM] + 2 * [Difficulty.HARD]
LONGEST_WAIT_FOR_CURVE = 1.5  # seconds
LONGEST_WAIT_FOR_DEALER = 6  # seconds

_waiters = Slots(2)


def dates_to_prepare(now: datetime) -> list[date]:
    first, *_, last = open_dates(now)
    return dates_from(first, last + settings.DAYS_AHEAD * DAY)


def missing_dailies(
    days: Sequence[date], games: Sequence[Game] = DAILY_GAMES
) -> list[tuple[date, Game]]:
    present = set(Daily.objects.filter(date__in=days).values_list("date", "game"))
    return [(day, game) for day in days for game in games if (day, game.slug) not in present]


def difficulty_on(day: date) -> Difficulty:
    return WEEKLY_CURVE[day.weekday()]


def schedule(
    day: date, game: Game, effort: Effort, until: float, wanted: Collection[Difficulty]
) -> bool:
    """See that the date has its deal, solving one if the reserve has none. False if out of time."""
    while missing_dailies([day], [game]):
        if not (
            _fill_from_reserve(day, game, wanted) or add_to_reserve(game, effort, until, wanted)
        ):
            return False
    return True


def deal_open_dates() -> None:
    now = timezone.now()
    for day, game in missing_dailies(today_first(open_dates(now), now)):
        _schedule_in_haste(day, game, until=math.inf)


def refuse_unopened(day: date, now: datetime) -> None:
    if not has_opened(day, now):
        raise Refusal("not_found", f"{day} has not begun anywhere on Earth.")


def dailies(day: date, now: datetime, games: Sequence[Game] = DAILY_GAMES) -> list[Deal]:
    """A date's deals, for a player. If background work has fallen behind, they are dealt now."""
    refuse_unopened(day, now)
    deals = _published(day, now, games)
    if len(deals) < len(games) and day in open_dates(now):
        _deal_on_request(day, games)
        deals = _published(day, now, games)
    if not deals:
        raise Refusal("not_found", f"This service has no deals for {day}.")
    return deals


def _schedule_in_haste(day: date, game: Game, until: float) -> bool:
    """People are waiting, so on a slow machine the curve gives way."""
    soon = min(until, time.monotonic() + LONGEST_WAIT_FOR_CURVE)
    on_curve = schedule(day, game, HURRIED, soon, [difficulty_on(day)])
    return on_curve or schedule(day, game, HURRIED, until, ANY_DIFFICULTY)


def _fill_from_reserve(day: date, game: Game, wanted: Collection[Difficulty]) -> bool:
    try:
        with transaction.atomic():
            if deal := take_from_reserve(game, Shelf.DAILY, wanted):
                Daily.objects.create(date=day, game=game.slug, deal=deal)
            return deal is not None
    except IntegrityError:
        return True  # another worker was first, and our deal is back in the reserve


def _published(day: date, now: datetime, games: Sequence[Game]) -> list[Deal]:
    by_game = {deal.game: deal for deal in Deal.objects.public(now).filter(daily__date=day)}
    return [by_game[game.slug] for game in games if game.slug in by_game]


def _deal_on_request(day: date, games: Sequence[Game]) -> None:
    until = time.monotonic() + LONGEST_WAIT
    with turn_to_deal() as is_ours:  # a crowd shares one solver's work
        is_dealt = is_ours and all(_schedule_in_haste(day, game, until) for game in games)
    if not (is_dealt or (not is_ours and _wait_for_the_dealer(day, games))):
        detail = f"The deals of {day} are still being solved."
        raise Refusal("deals_not_ready", detail, retry_after=2)


def _wait_for_the_dealer(day: date, games: Sequence[Game]) -> bool:
    """Long enough for compiled solvers, so that a client that comes with the start is served."""
    with _waiters.one() as is_free:
        until = time.monotonic() + LONGEST_WAIT_FOR_DEALER
        while missing_dailies([day], games):
            if not is_free or time.monotonic() >= until:
                return False
            time.sleep(0.1)
    return True
