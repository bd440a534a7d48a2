import logging
import time

from celery import shared_task
from django.utils import timezone

from deals.calendar import today_first
from deals.models import Deal, Shelf
from deals.reserve import add_to_reserve, running_low
from deals.schedule import dates_to_prepare, difficulty_on, missing_dailies, schedule
from deals.solving import solve_waiting, thorough
from games.catalog import find_game

SWEEP_SECONDS = 3  # then other work gets its turn; the next sweep carries on

logger = logging.getLogger(__name__)


@shared_task
def sweep(slug: str) -> None:
    """Fill whatever one game is missing: the coming dates, its reserve, its players' verdicts."""
    game = find_game(slug)
    until = time.monotonic() + SWEEP_SECONDS
    now = timezone.now()
    days = dates_to_prepare(now)
    gaps = missing_dailies(today_first(days, now), [game]) if game.daily else []
    if gaps and all(
        schedule(day, game, thorough(), until, [difficulty_on(day)]) for day, _ in gaps
    ):
        logger.info("%s has its dailies up to %s.", game.name, days[-1])
    while (wanted := running_low(game)) and add_to_reserve(game, thorough(), until, wanted):
        pass
    undecided = Deal.objects.filter(waiting=True, shelf=Shelf.FREE, game=slug)
    while time.monotonic() < until and (deal := undecided.order_by("created_at").first()):
        solve_waiting(deal, thorough())
