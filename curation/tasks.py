import time

from celery import shared_task

from curation.candidates import try_a_shuffle
from curation.fairness import untried
from curation.models import UNFINISHED, Batch
from deals.models import Deal, Shelf
from deals.solving import settle_fairness, solve_waiting, stubborn

TURN_SECONDS = 3  # then other work gets its turn


@shared_task
def curate() -> None:
    """Solve what curators have asked for. The order is random, so that workers seldom meet."""
    until = time.monotonic() + TURN_SECONDS
    waiting = Deal.objects.filter(waiting=True).exclude(shelf=Shelf.FREE)
    while time.monotonic() < until:
        if deal := waiting.order_by("?").first():
            solve_waiting(deal, stubborn())
        elif deal := untried().exclude(shelf=Shelf.NUMBERED).order_by("?").first():
            settle_fairness(deal)
        elif batch := Batch.objects.filter(UNFINISHED).order_by("?").first():
            try_a_shuffle(batch)
        elif deal := untried().order_by("?").first():  # no curator waits for these
            settle_fairness(deal)
        else:
            return
