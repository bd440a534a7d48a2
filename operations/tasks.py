from celery import shared_task
from django.utils import timezone

from operations.models import Heartbeat
from operations.overview.tallies import recount

TURN_SECONDS = 5


@shared_task
def take_stock() -> None:
    """Show that the background work runs, and count the recent days' play."""
    now = timezone.now()
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": now})
    recount(now, TURN_SECONDS)
