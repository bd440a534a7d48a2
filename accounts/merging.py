"""A guest who logs in to an account brings everything, and is then no more."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Exists, Model, OuterRef, Q

from accounts.locking import locked_for_removal
from accounts.models import KeptAnswer, PastZone, Player
from accounts.players import log_in, remember_zone
from clubs.membership import make_room_for_merge
from clubs.models import Club, Membership
from contests.models import FINISH_FIELDS, Challenge, OldLink, Race, Racer, Taker
from results.kept_weeks import merge_weeks
from results.models import UNTIMED, Attempt, DayTotal, Pardon, Reminder, Result
from results.record import Record
from results.totals import recount_day, recount_streak
from results.wins import forget_checkpoint

Join = Callable[[Any, Any], None]


class Arrival(NamedTuple):
    token: str
    player: Player
    clubs_left: list[Club]  # the guest's, for which the account had no room


@transaction.atomic
def log_in_bringing(guest: Player | None, account: Player, device: str, now: datetime) -> Arrival:
    """By a device link, the account can be a guest too, even the same one."""
    clubs_left = _merge_guest(guest, account, now) if guest and guest != account else []
    return Arrival(*log_in(account, device), clubs_left)


def _merge_guest(guest: Player, account: Player, now: datetime) -> list[Club]:
    with locked_for_removal(guest, account) as both:
        match sorted(both, key=lambda player: player == guest):
            case [account, guest] if guest.is_guest:
                clubs_left = make_room_for_merge(guest, account)
                _merge(guest, account, now)
                return clubs_left
    return []  # a moment ago one of them was deleted, or the guest was merged or named


def _merge(guest: Player, account: Player, now: datetime) -> None:
    def bring(model: type[Model], by: str, join: Join | None = None, owner: str = "player") -> None:
        """Hand the guest's rows over. Where both have one, `join` folds the guest's into it."""
        rows = model._default_manager.select_for_update().order_by("pk")
        guests = rows.filter(**{owner: guest})
        by_key = {getattr(row, by): row for row in guests}
        for kept in rows.filter(**{owner: account, f"{by}__in": guests.values(by)}):
            brought = by_key[getattr(kept, by)]
            if join:
                join(kept, brought)
                kept.save()
            brought.delete()
        guests.update(**{owner: account})

    days = list(DayTotal.objects.filter(player=guest).values_list("date", flat=True))
    merge_weeks(guest, account, now)
    _mark_lines_sent_after_help(guest, account)
    bring(Result, "deal_id", _join_results)
    bring(Attempt, "deal_id", _join_attempts)
    bring(Membership, "club_id", _join_memberships)
    bring(Challenge, "deal_id", _join_challenges, owner="sender")
    bring(Taker, "challenge_id")
    bring(Racer, "race_id", _join_racers)
    bring(KeptAnswer, "digest")
    bring(PastZone, "name", _join_zones)
    remember_zone(account, guest.timezone)  # so that no deadline comes forward
    Pardon.objects.filter(player=guest).update(player=account)
    if not Reminder.objects.filter(player=account).exists():
        Reminder.objects.filter(player=guest).update(player=account)
    Race.objects.filter(winner=guest).update(winner=account)
    guest.pars.update(par_by=account)
    if guest.display_name and not (account.display_name or guest.name_hidden):
        account.display_name = guest.display_name
        account.save()
    guest.delete()
    for day in days:
        recount_day(account, day)
    forget_checkpoint(account)
    recount_streak(Record(account, now))


def _mark_lines_sent_after_help(guest: Player, account: Player) -> None:
    """The two are one person, so the guest knew whatever the account had been shown."""
    earlier = Q(assisted_at__lte=OuterRef("line_at")) | Q(assisted_at=None)
    helped = Attempt.objects.filter(earlier, player=account, deal=OuterRef("deal"), assisted=True)
    Result.objects.filter(Exists(helped), player=guest).update(assisted=True)


def _join_results(kept: Result, brought: Result) -> None:
    """The line that ranks better stays, and a win on time by either counts."""

    def place(result: Result) -> tuple[bool, tuple[bool, int], int]:
        return not result.ranked, result.merit, result.seconds or UNTIMED

    times_played = {one.moves: one.played_seconds for one in (brought, kept) if one.played_seconds}
    if place(brought) < place(kept):
        kept.take_line_of(brought)
    kept.note_time_played(times_played.get(kept.moves))
    kept.hidden |= brought.hidden
    kept.credited_date = kept.credited_date or brought.credited_date
    kept.created_at = min(kept.created_at, brought.created_at)


def _join_attempts(kept: Attempt, brought: Attempt) -> None:
    """The game that has got further stays. The newer is often one move on a new device."""
    kept.race = kept.race or brought.race
    kept.assisted |= brought.assisted
    kept.assisted_at = _earlier(kept.assisted_at, brought.assisted_at)
    kept.started_at = _earlier(kept.started_at, brought.started_at)
    if (brought.percent, len(brought.moves)) > (kept.percent, len(kept.moves)):
        kept.moves, kept.percent, kept.saved_at = brought.moves, brought.percent, brought.saved_at
    kept.version += brought.version + bool(kept.version and brought.version)  # new to both devices


def _join_memberships(kept: Membership, brought: Membership) -> None:
    kept.chosen_owner |= brought.chosen_owner
    kept.joined_at = min(kept.joined_at, brought.joined_at)
    kept.joined_on = min(kept.joined_on, brought.joined_on)


def _join_challenges(kept: Challenge, brought: Challenge) -> None:
    brought.takers.exclude(player__in=kept.takers.values("player")).update(challenge=kept)
    OldLink.objects.filter(challenge=brought).update(challenge=kept)
    OldLink.objects.create(id=brought.id, challenge=kept)


def _join_racers(kept: Racer, brought: Racer) -> None:
    """The better place stays."""
    kept.seen_at, kept.left = max(kept.seen_at, brought.seen_at), kept.left and brought.left
    if brought.place and not (kept.place and kept.place < brought.place):
        for name in FINISH_FIELDS:
            setattr(kept, name, getattr(brought, name))
        Racer.objects.filter(pk=brought.pk).update(place=None)  # no two share a place


def _join_zones(kept: PastZone, brought: PastZone) -> None:
    kept.left_at = max(kept.left_at, brought.left_at)


def _earlier(*times: datetime | None) -> datetime | None:
    return min(filter(None, times), default=None)
