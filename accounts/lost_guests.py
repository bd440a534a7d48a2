"""Clears away the guests whom nobody can reach or see."""

from django.db.models import Exists, OuterRef, Q

from accounts.locking import locked_for_removal
from accounts.models import Player

# The tables whose rows only their own player ever sees.
PRIVATE_TABLES = {
    "accounts.KeptAnswer",
    "accounts.PastZone",
    "results.Attempt",
    "results.Checkpoint",
    "results.Pardon",
    "results.Reminder",
    "results.StreakEntry",
}
AT_A_TIME = 500


def delete_lost_guests() -> None:
    """A guest with no token can never come back. One stays if others can see anything of theirs."""
    lost = Q(username=None)
    for link in Player._meta.related_objects:
        if link.related_model._meta.label not in PRIVATE_TABLES:
            rows = link.related_model._base_manager.filter(**{link.field.name: OuterRef("pk")})
            lost &= ~Q(Exists(rows))
    while guests := list(Player.objects.filter(lost)[:AT_A_TIME]):
        with locked_for_removal(*guests):
            Player.objects.filter(lost, pk__in=[guest.pk for guest in guests]).delete()
