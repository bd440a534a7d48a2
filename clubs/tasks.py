from celery import shared_task

from clubs.models import Club


@shared_task
def clear_empty_clubs() -> None:
    """A club is left empty when its last member's account is deleted."""
    Club.objects.filter(memberships=None).delete()
