"""A guest who logs in to an account brings everything, and is then no more."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Model

from accounts.models import PastZone, Player
from accounts.players import remember_zone
from clubs.models import Membership
from contests.models import Challenge, Race, Racer, Taker
from results.models import Attempt, DayTotal, Pardon, Result
from results.totals import recount_day, recount_streak


@transaction.atomic
def merge_guest(guest: Player, account: Player, now: datetime) -> None:
    # In one order, so that two merges cannot wait for each other.
    both = Player.objects.select_for_update().filter(pk__in=[guest.pk, account.pk]).order_by("pk")
    if [player.is_guest for player in both].count(True) != 1:
        return  # the guest was merged, deleted or named a moment ago

    def bring(model: type[Model], by: str, join: Join = _keep_the_accounts) -> None:
        _bring(model, "sender" if model is Challenge else "player", by, guest, account, join)

    days = list(DayTotal.objects.filter(player=guest).values_list("date", flat=True))
    bring(Result, "deal_id", _join_results)
    bring(Attempt, "deal_id", _join_attempts)
    bring(Membership, "club_id", _join_memberships)
    bring(Challenge, "deal_id", _join_challenges)
    bring(Taker, "challenge_id")
    bring(Racer, "race_id")
    bring(PastZone, "name", _join_zones)
    remember_zone(account, guest.timezone)  # so that no deadline comes forward
    Pardon.objects.filter(player=guest).update(player=account)
    Race.objects.filter(winner=guest).update(winner=account)
    guest.pars.update(par_by=account)
    guest.delete()
    for day in days:
        recount_day(account, day)
    recount_streak(account, now)


Join = Callable[[Any, Any], None]


def _bring(
    model: type[Model], owner: str, by: str, guest: Player, account: Player, join: Join
) -> None:
    """Hand the guest's rows over. Where both have one, `join` folds the guest's into the other."""
    rows = model._default_manager
    guests = {getattr(row, by): row for row in rows.filter(**{owner: guest})}
    shared = rows.filter(**{owner: account, f"{by}__in": rows.filter(**{owner: guest}).values(by)})
    for kept in shared:
        brought = guests[getattr(kept, by)]
        join(kept, brought)
        brought.delete()
        kept.save()
    rows.filter(**{owner: guest}).update(**{owner: account})


def _keep_the_accounts(kept: Model, brought: Model) -> None:
    pass


def _join_results(kept: Result, brought: Result) -> None:
    """The line that ranks better stays, and a win on time by either counts."""
    if (not brought.ranked, brought.standing) < (not kept.ranked, kept.standing):
        for name in ("moves", "move_count", "score", "seconds", "assisted", "line_at", "ranked"):
            setattr(kept, name, getattr(brought, name))
    kept.hidden |= brought.hidden
    kept.credited_date = kept.credited_date or brought.credited_date
    kept.created_at = min(kept.created_at, brought.created_at)


def _join_attempts(kept: Attempt, brought: Attempt) -> None:
    """The game that has got further stays. The newer is often one move on a new device."""
    kept.assisted |= brought.assisted
    kept.started_at = min(filter(None, [kept.started_at, brought.started_at]), default=None)
    if (brought.percent, len(brought.moves)) > (kept.percent, len(kept.moves)):
        kept.moves, kept.percent, kept.saved_at = brought.moves, brought.percent, brought.saved_at
    kept.version += brought.version + bool(kept.version and brought.version)  # new to both devices


def _join_memberships(kept: Membership, brought: Membership) -> None:
    kept.chosen_owner |= brought.chosen_owner
    kept.joined_at = min(kept.joined_at, brought.joined_at)


def _join_challenges(kept: Challenge, brought: Challenge) -> None:
    brought.takers.exclude(player__in=kept.takers.values("player")).update(challenge=kept)


def _join_zones(kept: PastZone, brought: PastZone) -> None:
    kept.left_at = max(kept.left_at, brought.left_at)
