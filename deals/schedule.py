"""Gives each date a fair deal of each daily game. Every step is safe to repeat, race or kill."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import takewhile

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.refusals import Refusal
from common.slots import Slots
from deals.calendar import DAY, dates_from, has_opened, open_dates, today_first
from deals.haste import turn_to_deal
from deals.mix import WISHES, Level, can_be_mixed, level_of, levels_on
from deals.models import Daily, Deal, Shelf, Unchangeable
from deals.reserve import ANY_WINNABLE, add_to_reserve, take_from_reserve
from deals.solving import HURRIED, LONGEST_WAIT
from games.appraisal import Effort, Wish, can_try_carefully
from games.catalog import DAILY_GAMES
from games.game import Game
from games.solvers.dispatch import is_compiled

LONGEST_WAIT_FOR_LEVEL = math.inf if is_compiled() else 1.5  # seconds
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


def days_ready(now: datetime) -> int:
    """The coming dates in a row that have every deal."""
    coming = dates_to_prepare(now)[len(open_dates(now)) :]
    unready = {day for day, _ in missing_dailies(coming)}
    return len(list(takewhile(lambda day: day not in unready, coming)))


def dailies_on(day: date) -> list[Daily]:
    return list(Daily.objects.filter(date=day).select_related("deal"))


def wish_for(level: Level) -> Wish:
    return _fair_if_possible(WISHES[level])


def fixed_levels(held: Sequence[Daily]) -> dict[str, Level]:
    """The levels of those dailies that the schedule may not change."""
    now = timezone.now()
    return {d.game: level_of(d.deal) for d in held if d.pinned or has_opened(d.date, now)}


def wanted_on(day: date, game: Game) -> Wish | None:
    """What the date needs of this game. None if it has it, or has a deal that must stay."""
    held = dailies_on(day)
    if game.slug in (fixed := fixed_levels(held)):
        return None
    level = levels_on(day, fixed)[game.slug]
    deal = next((daily.deal for daily in held if daily.game == game.slug), None)
    if deal and level_of(deal) is level and (deal.fair or not can_try_carefully()):
        return None
    return wish_for(level)


def schedule(day: date, game: Game, effort: Effort, until: float, any_level: bool = False) -> bool:
    """See that the date has a deal that suits it, solving one if the reserve has none.

    False if out of time. A deal that does not suit stays until there is a better one.
    """
    while wish := wanted_on(day, game):
        wish = _fair_if_possible(ANY_WINNABLE) if any_level else wish
        if not (_fill_from_reserve(day, game, wish) or add_to_reserve(game, effort, until, wish)):
            return False
    return True


def locked_daily(day: date, slug: str) -> Daily | None:
    return Daily.objects.select_for_update().filter(date=day, game=slug).first()


def place(deal: Deal, day: date, held: Daily | None, pinned: bool = False) -> None:
    """Put a deal where `held` was. One that a curator had chosen goes back to the candidates."""
    if not held:
        try:
            Daily.objects.create(date=day, game=deal.game, deal=deal, pinned=pinned)
        except IntegrityError:
            raise Unchangeable(f"{day} was given a deal at this very moment. Try again.") from None
        return
    leaving, was_pinned = Deal.objects.filter(pk=held.deal_id), held.pinned
    held.deal, held.pinned = deal, pinned
    held.save()  # which refuses if the date has opened
    if was_pinned:
        leaving.update(shelf=Shelf.CANDIDATE)
    else:
        leaving.delete()


def deal_open_dates() -> None:
    now = timezone.now()
    for day, game in missing_dailies(today_first(open_dates(now), now)):
        _schedule_in_haste(day, game, until=math.inf)


def refuse_unopened(day: date, now: datetime) -> None:
    if not has_opened(day, now):
        raise Refusal("not_found", _("{date} has not begun anywhere on Earth.").format(date=day))


def dailies(day: date, now: datetime, games: Sequence[Game] = DAILY_GAMES) -> list[Deal]:
    """A date's deals, for a player. If background work has fallen behind, they are dealt now."""
    refuse_unopened(day, now)
    deals = _published(day, now, games)
    if len(deals) < len(games) and day in open_dates(now):
        _deal_on_request(day, games)
        deals = _published(day, now, games)
    if not deals:
        raise Refusal("not_found", _("This service has no deals for {date}.").format(date=day))
    return deals


def _fair_if_possible(wish: Wish) -> Wish:
    return replace(wish, fair=True) if can_try_carefully() else wish


def _schedule_in_haste(day: date, game: Game, until: float) -> bool:
    """People are waiting, so without a compiler a level gives way, if other games can make up."""
    at_worst = fixed_levels(dailies_on(day)) | {game.slug: Level.MEDIUM}
    patience = LONGEST_WAIT_FOR_LEVEL if can_be_mixed(day, at_worst) else math.inf
    soon = min(until, time.monotonic() + patience)
    if schedule(day, game, HURRIED, soon):
        return True
    return soon < until and schedule(day, game, HURRIED, until, any_level=True)


def _fill_from_reserve(day: date, game: Game, wish: Wish) -> bool:
    """False if the reserve has no such deal."""
    try:
        with transaction.atomic():
            held = locked_daily(day, game.slug)
            if held and wanted_on(day, game) != wish:
                return True  # another worker was first, or a curator
            if deal := take_from_reserve(game, Shelf.DAILY, wish):
                place(deal, day, held)
            return deal is not None
    except Unchangeable:
        return True  # overtaken after all, and our deal is back in the reserve


def _published(day: date, now: datetime, games: Sequence[Game]) -> list[Deal]:
    by_game = {deal.game: deal for deal in Deal.objects.public(now).filter(daily__date=day)}
    return [by_game[game.slug] for game in games if game.slug in by_game]


def _deal_on_request(day: date, games: Sequence[Game]) -> None:
    until = time.monotonic() + LONGEST_WAIT
    with turn_to_deal() as is_ours:  # a crowd shares one solver's work
        is_dealt = is_ours and all(_schedule_in_haste(day, game, until) for game in games)
    if not (is_dealt or (not is_ours and _wait_for_the_dealer(day, games))):
        detail = _("The deals of {date} are still being solved.").format(date=day)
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
