"""What comes before a win: the start of the clock, and any help."""

from datetime import datetime

from accounts.models import Player
from api.problems import Problem
from deals.models import Deal
from results.models import Attempt


def start_clock(player: Player, deal: Deal, now: datetime) -> Attempt:
    """Only the first start counts."""
    attempt, _ = Attempt.objects.get_or_create(
        player=player, deal=deal, defaults={"started_at": now}
    )
    if attempt.started_at is None:
        Attempt.objects.filter(pk=attempt.pk, started_at=None).update(started_at=now)
        attempt.refresh_from_db()
    return attempt


def reveal_solution(player: Player, deal: Deal, now: datetime) -> str:
    """The best line known. Whatever the player sends after this is assisted."""
    if deal.is_sealed(now):
        detail = f"The solution is sealed until {deal.unsealed_at:%Y-%m-%d %H:%M} UTC."
        raise Problem(403, "solution_sealed", detail)
    if not deal.line:
        reason = "cannot be won" if deal.winnable is False else "has no known solution"
        raise Problem(404, "no_solution", f"This deal {reason}.")
    mark_assisted(player, deal)
    return deal.line


def mark_assisted(player: Player, deal: Deal, **fields: str) -> None:
    Attempt.objects.bulk_create(
        [Attempt(player=player, deal=deal, assisted=True, **fields)],
        update_conflicts=True,
        unique_fields=["player", "deal"],
        update_fields=["assisted", *fields],
    )
