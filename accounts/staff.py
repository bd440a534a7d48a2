"""What must outlast a member of staff: the log of their changes, and a way into the admin."""

from collections.abc import Collection

from django.contrib.admin.models import LogEntry
from django.db import connection
from django.db.models import Q

from accounts.models import Player

ADMINS = Q(is_active=True, is_staff=True, is_superuser=True, username__isnull=False)
# Django's log needs an author for every entry. No real id or username has a space.
FORMER_STAFF = "former staff"
AT_A_TIME = 500


def keep_log_of(players: Collection[Player]) -> None:
    """Their entries pass to an account that nobody can use, and say who wrote them."""
    entries = list(LogEntry.objects.filter(user__in=players).select_related("user"))
    if not entries:
        return
    heir = Player(id=FORMER_STAFF, username=FORMER_STAFF, is_active=False, listed=False)
    heir.set_unusable_password()
    Player.objects.bulk_create([heir], ignore_conflicts=True)  # `save` would reserve look-alikes
    for entry in entries:
        what = entry.get_change_message() or f"{entry.get_action_flag_display()}."
        entry.user, entry.change_message = heir, f"{what} By {entry.user}."
    LogEntry.objects.bulk_update(entries, ["user", "change_message"], AT_A_TIME)


def are_the_last_admins(players: Collection[Player]) -> bool:
    """Whether nobody could log in with every right, once these have lost theirs.

    In a transaction the answer holds until its end, so two admins cannot each remove the other.
    """
    admins = Player.objects.filter(ADMINS).order_by("pk")
    if connection.in_atomic_block:
        admins = admins.select_for_update(no_key=True)
    able = {admin.pk for admin in admins if admin.has_usable_password()}
    return bool(able) and able <= {player.pk for player in players}
