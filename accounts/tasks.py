import time
from datetime import timedelta

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from accounts.kept_answers import forget_old_answers
from accounts.lost_guests import delete_lost_guests
from accounts.models import ResetMail
from accounts.resets import send_next_mail

KEPT_UNSENT = timedelta(days=30)
TURN_SECONDS = 3


@shared_task
def send_mail() -> None:
    until = time.monotonic() + TURN_SECONDS
    while time.monotonic() < until and send_next_mail(timezone.now()):
        pass


@shared_task
def clear_leftovers() -> None:
    """Delete lost guests, mail that was given up on, old answers and expired sessions."""
    forget_old_answers(timezone.now())
    delete_lost_guests()
    ResetMail.objects.filter(due_at=None, created_at__lt=timezone.now() - KEPT_UNSENT).delete()
    SessionStore.clear_expired()
