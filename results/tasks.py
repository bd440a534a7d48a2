import time
from datetime import timedelta

from celery import shared_task
from django.db import transaction
from django.utils import timezone

from deals.calendar import open_dates
from deals.models import Deal, Shelf
from results.pardons import recount_after_pardons
from results.reminders.delivery import deliver
from results.reminders.schedule import Push, claim_due
from results.totals import follow_pars, recount_stale_streaks

KEPT_UNPLAYED = timedelta(days=30)
AT_A_TIME = 500
TURN_SECONDS = 5
MOST_PUSHES = 500  # in a turn


@shared_task
def clear_unplayed_deals() -> None:
    """Delete the free deals that nobody has started, saved, won or asked for in a month."""
    unplayed = Deal.objects.filter(
        shelf=Shelf.FREE, dealt_at__lt=timezone.now() - KEPT_UNPLAYED, attempt=None, result=None
    )
    while ids := list(unplayed.values_list("pk", flat=True)[:AT_A_TIME]):
        with transaction.atomic():
            # Locked first, or a game begun at this moment would be deleted with its deal.
            list(Deal.objects.select_for_update().filter(pk__in=ids).values("pk"))
            unplayed.filter(pk__in=ids).delete()


@shared_task
def recount_streaks() -> None:
    """Bring the streak board up to date with pardons, and with deadlines that have passed."""
    until = time.monotonic() + TURN_SECONDS
    recount_after_pardons(until)
    while time.monotonic() < until and recount_stale_streaks(timezone.now(), most=50):
        pass


@shared_task
def recount_over_par() -> None:
    """Bring the open day boards up to date with any par that has been lowered."""
    for day in open_dates(timezone.now()):
        follow_pars(day)


@shared_task
def send_reminders() -> None:
    now, until = timezone.now(), time.monotonic() + TURN_SECONDS
    pushes: list[Push] = []
    try:
        for claimed in claim_due(now):
            pushes += claimed
            if len(pushes) >= MOST_PUSHES or time.monotonic() >= until:
                break
    finally:  # what has been claimed gets no other turn
        if pushes:
            deliver(pushes, timezone.now())
