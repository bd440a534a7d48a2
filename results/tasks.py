from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from deals.models import Deal, Shelf

KEPT_UNPLAYED = timedelta(days=30)
AT_A_TIME = 500


@shared_task
def clear_unplayed_deals() -> None:
    """Delete the free deals that nobody has started, saved, won or asked for in a month."""
    unplayed = Deal.objects.filter(
        shelf=Shelf.FREE, dealt_at__lt=timezone.now() - KEPT_UNPLAYED, attempt=None, result=None
    )
    while ids := list(unplayed.values_list("pk", flat=True)[:AT_A_TIME]):
        unplayed.filter(pk__in=ids).delete()
