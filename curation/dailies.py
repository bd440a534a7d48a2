"""A curator's changes to the schedule. A date can be changed until it opens."""

import time
from datetime import date

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from curation.candidates import candidates
from deals.calendar import has_opened
from deals.models import Daily, Deal, Shelf, Unchangeable
from deals.numbered import obstacle_to
from deals.reserve import add_to_reserve, reserve_of, take_from_reserve
from deals.schedule import difficulty_on
from deals.solving import HURRIED, LONGEST_WAIT
from games.game import Game


def stock_up_for(day: date, game: Game) -> None:
    """If the reserve has no deal that suits the date, solve one now, within a bound."""
    wanted = [difficulty_on(day)]
    if not reserve_of(game).filter(difficulty__in=wanted).exists():
        add_to_reserve(game, HURRIED, time.monotonic() + LONGEST_WAIT, wanted)


@transaction.atomic
def swap(day: date, game: Game) -> Deal:
    """Give a coming date another deal from the reserve, of the date's difficulty."""
    _refuse_if_opened(day)
    wanted = difficulty_on(day)
    if not (deal := take_from_reserve(game, Shelf.DAILY, [wanted])):
        raise Unchangeable(f"No {wanted} deal of {game.name} is ready. Try again in a minute.")
    _place(deal, day, pinned=False)
    return deal


def pin(deal: Deal, day: date) -> None:
    """Make a candidate the daily of a date."""
    if obstacle := obstacle_to_pinning(deal):
        raise Unchangeable(f"{deal} cannot be a daily: {obstacle}.")
    with transaction.atomic():
        if not candidates().filter(pk=deal.pk, secret=True).update(shelf=Shelf.DAILY):
            raise Unchangeable(f"{deal} has just been taken for something else.")
        _place(deal, day, pinned=True)


def obstacle_to_pinning(deal: Deal) -> str | None:
    if not deal.rules.daily:
        return f"{deal.rules.name} has no dailies"
    return obstacle_to(deal) or (None if deal.secret else "players have already seen it")


def pinnable(slug: str) -> QuerySet[Deal]:
    return candidates().filter(game=slug, winnable=True, waiting=False, secret=True)


def _place(deal: Deal, day: date, pinned: bool) -> None:
    """The deal that leaves goes back to the candidates if a curator had chosen it."""
    held = Daily.objects.select_for_update().filter(date=day, game=deal.game).first()
    _refuse_if_opened(day)
    if held:
        Daily.objects.filter(pk=held.pk).update(deal=deal, pinned=pinned)
        leaving = Deal.objects.filter(pk=held.deal_id)
        if held.pinned:
            leaving.update(shelf=Shelf.CANDIDATE)
        else:
            leaving.delete()
        return
    try:
        Daily.objects.create(date=day, game=deal.game, deal=deal, pinned=pinned)
    except IntegrityError:
        raise Unchangeable(f"{day} was given a deal at this very moment. Try again.") from None


def _refuse_if_opened(day: date) -> None:
    if has_opened(day, timezone.now()):
        raise Unchangeable(f"{day} has opened, so its deals cannot change.")
