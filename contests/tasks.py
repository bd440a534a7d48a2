from contextlib import suppress
from datetime import timedelta

from celery import shared_task
from django.db import IntegrityError
from django.utils import timezone

from common.refusals import Refusal
from contests.models import Race
from contests.race_field import current_field
from deals.models import Deal, Shelf

CLOSED_LOBBY_KEPT = timedelta(days=7)  # so that its link can say what became of it
LONGEST_HOLD = timedelta(minutes=5)


@shared_task
def end_races() -> None:
    """Settle the races that nobody is looking at, and clear up after those that came to nothing."""
    for race_id in Race.objects.filter(ending="").values_list("pk", flat=True):
        with suppress(Refusal, IntegrityError, Race.DoesNotExist):  # its racers have just gone
            current_field(race_id)
    now = timezone.now()
    Race.objects.filter(racers=None).delete()
    closed_lobbies = Race.objects.filter(ending=Race.Ending.DESERTED, starts_at=None)
    closed_lobbies.filter(created_at__lt=now - CLOSED_LOBBY_KEPT).delete()
    unraced = Deal.objects.filter(shelf=Shelf.HELD, held_for=None, dealt_at__lt=now - LONGEST_HOLD)
    unraced.update(shelf=Shelf.RESERVE)
