from contextlib import suppress

from celery import shared_task
from django.db import IntegrityError
from django.utils import timezone

from common.refusals import Refusal
from contests.models import Race
from contests.races import Field


@shared_task
def end_races() -> None:
    """Settle the races that nobody is looking at, and drop the lobbies that came to nothing."""
    for race_id in Race.objects.filter(ending="").values_list("pk", flat=True):
        with suppress(Refusal, IntegrityError, Race.DoesNotExist):  # its racers have just gone
            Field(race_id, timezone.now()).settle()
    Race.objects.filter(racers=None).delete()
    Race.objects.filter(ending=Race.Ending.DESERTED, starts_at=None).delete()
