import time

from celery import shared_task

from curation.candidates import try_a_shuffle
from curation.models import UNFINISHED, Batch
from deals.models import Deal, Shelf
from deals.solving import solve_waiting, stubborn

TURN_SECONDS = 3  # then other work gets its turn


@shared_task
def curate() -> None:
    """Solve what curators have asked for. The order is random, so that workers seldom meet."""
    until = time.monotonic() + TURN_SECONDS
    waiting = Deal.objects.filter(waiting=True).exclude(shelf=Shelf.FREE)
    while time.monotonic() < until:
        if deal := waiting.order_by("?").first():
            solve_waiting(deal, stubborn())
        elif batch := Batch.objects.filter(UNFINISHED).order_by("?").first():
            try_a_shuffle(batch)
        else:
            return
