"""Brings the streak board up to date after a pardon is given, changed or taken back.

One for everyone may move every row. The new figures are drafted beside the old ones, a player at a
time, and then shown in one statement, so that nobody is ranked against figures of the other kind.
"""

import time
from collections.abc import Collection
from contextlib import suppress

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.locking import PlayerGone, locked
from accounts.models import Player
from results.models import StreakEntry, StreakRecount
from results.record import Record
from results.totals import recount_streak, streak_figures

AT_A_TIME = 50
FIGURES = ("current", "best", "stale_at")
NO_DRAFT = {f"next_{name}": None for name in FIGURES}


def follow_pardons(pardoned: Collection[str | None]) -> None:
    """In the transaction that changed them, after the change. None stands for everyone."""
    if None in pardoned:
        StreakRecount.objects.filter(is_shown=False).delete()  # its drafts are out of date
        StreakRecount.objects.create()
        return
    for player in Player.objects.filter(pk__in=pardoned).exclude(streakentry=None).order_by("pk"):
        with suppress(PlayerGone), locked(player) as current:
            recount_streak(Record(current, timezone.now()))


def recount_after_pardons(until: float) -> bool:
    """False if the monotonic clock reaches `until` first. The next call carries on from there."""
    while recount := StreakRecount.objects.filter(is_shown=False).first():
        if time.monotonic() >= until:
            return False
        rest = StreakEntry.objects.filter(player__gt=recount.drafted_up_to).order_by("player")
        if entries := list(rest.select_related("player")[:AT_A_TIME]):
            for entry in entries:
                _draft(entry.player)
            StreakRecount.objects.filter(pk=recount.pk).update(drafted_up_to=entries[-1].pk)
        else:
            _show_drafts(recount)
    return True


def _draft(player: Player) -> None:
    """A later win stores the whole row afresh, and so drops a draft that lacks it."""
    with suppress(PlayerGone), locked(player) as current:
        figures = streak_figures(Record(current, timezone.now()))
        draft = {f"next_{name}": figures[name] for name in FIGURES}
        StreakEntry.objects.filter(player=current).update(**draft)


@transaction.atomic
def _show_drafts(recount: StreakRecount) -> None:
    if StreakRecount.objects.filter(pk=recount.pk, is_shown=False).update(is_shown=True):
        drafts = {name: F(f"next_{name}") for name in FIGURES}
        StreakEntry.objects.exclude(next_current=None).update(**drafts, **NO_DRAFT)
        StreakRecount.objects.filter(is_shown=True).exclude(pk=recount.pk).delete()
