import logging
import time

from celery import shared_task
from django.utils import timezone

from deals.calendar import today_first
from deals.models import Deal, Shelf
from deals.reserve import top_up
from deals.schedule import dates_to_prepare, schedule, wanted_on
from deals.solving import solve_waiting, thorough
from games.appraisal import can_try_carefully
from games.catalog import find_game

SWEEP_SECONDS = 3  # then other work gets its turn; the next sweep carries on

logger = logging.getLogger(__name__)


@shared_task
def sweep(slug: str) -> None:
    """Fill whatever one game lacks: the coming dates, its reserve, its players' verdicts."""
    game = find_game(slug)
    until = time.monotonic() + SWEEP_SECONDS
    now = timezone.now()
    days = dates_to_prepare(now)
    gaps = [day for day in today_first(days, now) if game.daily and wanted_on(day, game)]
    if gaps and all(schedule(day, game, thorough(), until) for day in gaps):
        logger.info("%s has its dailies up to %s.", game.name, days[-1])
    top_up(game, thorough(), until)
    undecided = Deal.objects.filter(waiting=True, shelf=Shelf.FREE, game=slug)
    while time.monotonic() < until and (deal := undecided.order_by("created_at").first()):
        solve_waiting(deal, thorough())
    if can_try_carefully():
        top_up(game, thorough(), until, fair=True)  # last, since it may take many turns
