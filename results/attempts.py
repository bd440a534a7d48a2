"""What comes before a win: the start of the clock, and any help."""

from collections.abc import Iterable
from datetime import datetime

from accounts.locking import locked
from accounts.models import Player
from common.lookups import the_one
from common.refusals import Refusal
from deals.models import Deal
from results.models import Attempt


def attempt_of(player: Player, deal: Deal) -> Attempt:
    """A blank one, not yet stored, if the player has done nothing with the deal."""
    theirs = {"player": player, "deal": deal}
    return the_one(Attempt.objects.filter(**theirs)) or Attempt(**theirs)


def start_clock(player: Player, deal: Deal, now: datetime) -> Attempt:
    """Only the first start counts."""
    with locked(player):
        attempt = attempt_of(player, deal)
        if attempt.started_at is None:
            attempt.started_at = now
            attempt.save()
    return attempt


def start_together(players: Iterable[Player], deal: Deal, at: datetime) -> None:
    """For a deal that nobody has seen, so that no request of theirs can be writing these rows."""
    Attempt.objects.bulk_create(Attempt(player=one, deal=deal, started_at=at) for one in players)


def reveal_solution(player: Player, deal: Deal, now: datetime) -> str:
    """The best line known. Whatever the player sends after this is assisted."""
    if deal.is_sealed(now):
        detail = f"The solution is sealed until {deal.unsealed_at:%Y-%m-%d %H:%M} UTC."
        raise Refusal("solution_sealed", detail)
    if not deal.line:
        reason = "cannot be won" if deal.winnable is False else "has no known solution"
        raise Refusal("no_solution", f"This deal {reason}.")
    mark_assisted(player, deal, now)
    return deal.line


def mark_assisted(player: Player, deal: Deal, now: datetime, hint_line: str = "") -> None:
    with locked(player):
        attempt = attempt_of(player, deal)
        if not attempt.assisted:
            attempt.assisted, attempt.assisted_at = True, now
        attempt.hint_line = hint_line or attempt.hint_line
        attempt.save()
