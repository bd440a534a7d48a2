"""Curated deals that the careful player has yet to try."""

import time
from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.utils import timezone

from deals.calendar import FIRST_ZONE, has_opened, today
from deals.models import Deal, Shelf
from deals.solving import settle_fairness
from games.appraisal import can_try_carefully

LONGEST_CHECK = 3.0  # seconds of an import; the background work checks the rest


def untried() -> QuerySet[Deal]:
    """Candidates, numbered deals and coming pins. A date that has opened stays as it is."""
    if not can_try_carefully():
        return Deal.objects.none()
    deals = Deal.objects.filter(Q(fair=None) | Q(fair_on_trust=True), waiting=False)
    coming_pin = Q(daily__pinned=True, daily__date__gt=today(FIRST_ZONE, timezone.now()))
    curated = deals.filter(shelf__in=[Shelf.CANDIDATE, Shelf.NUMBERED, Shelf.DAILY])
    return curated.filter(~Q(shelf=Shelf.DAILY) | coming_pin)


def check_claims(claims: Iterable[tuple[Deal, bool]]) -> list[Deal]:
    """The deals of which a file said the wrong thing, as far as a request has time to tell."""
    until, untrue = time.monotonic() + LONGEST_CHECK, []
    for deal, said_fair in claims:
        may_change = not (deal.is_tried or (deal.date and has_opened(deal.date, timezone.now())))
        if may_change and can_try_carefully() and (left := until - time.monotonic()) > 0:
            settle_fairness(deal, left)
        if deal.is_tried and deal.fair != said_fair:
            untrue.append(deal)
    return untrue
