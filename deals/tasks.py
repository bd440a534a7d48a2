import logging
import time

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from deals.reserve import add_to_reserve, reserve_of, thorough
from deals.schedule import dates_to_prepare, missing_dailies, schedule
from games.catalog import find_game

SWEEP_SECONDS = 30  # then the other games get their turn; the next sweep carries on

logger = logging.getLogger(__name__)


@shared_task
def sweep(slug: str) -> None:
    """Fill whatever one game is missing: the coming dates first, and then its reserve."""
    game = find_game(slug)
    until = time.monotonic() + SWEEP_SECONDS
    gaps = missing_dailies(dates_to_prepare(timezone.now()), [game]) if game.daily else []
    filled = [day for day, _ in gaps if schedule(day, game, thorough(), until)]
    if filled:
        logger.info("%s has its dailies up to %s.", game.name, filled[-1])
    while reserve_of(game).count() < settings.RESERVE_SIZE:
        if not add_to_reserve(game, thorough(), until):
            break
