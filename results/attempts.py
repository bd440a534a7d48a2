"""What comes before a win: the start of the clock, and any help."""

from collections.abc import Iterable
from datetime import datetime

from django.utils.translation import gettext as _

from accounts.locking import locked
from accounts.models import Player
from common.prepared import Blank, Prepared, store
from common.refusals import Refusal
from deals.models import Deal
from results.models import Attempt
from results.signals import played_in_race

_ATTEMPT = Prepared(Attempt.objects.filter(player=Blank("player"), deal=Blank("deal")))


def attempt_of(player: Player, deal: Deal) -> Attempt:
    """A blank one, not yet stored, if the player has done nothing with the deal."""
    return _ATTEMPT.one(player=player, deal=deal) or Attempt(player=player, deal=deal)


def store_attempt(attempt: Attempt) -> None:
    """Under the lock that its player has held since it was read."""
    store(attempt, "player", "deal")


def start_clock(player: Player, deal: Deal, now: datetime) -> Attempt:
    """Only the first start counts."""
    with locked(player):
        attempt = attempt_of(player, deal)
        if attempt.started_at is None:
            attempt.started_at = now
            store_attempt(attempt)
        note_play(attempt, deal, now)
    return attempt


def note_play(attempt: Attempt, deal: Deal, now: datetime) -> None:
    if attempt.race:
        played_in_race.send(Attempt, attempt=attempt, deal=deal, now=now)


def start_together(players: Iterable[Player], deal: Deal, at: datetime, race_id: str) -> None:
    """For a deal that nobody has seen, so that no request of theirs can be writing these rows."""
    Attempt.objects.bulk_create(
        Attempt(player=one, deal=deal, started_at=at, race=race_id) for one in players
    )


def reveal_solution(player: Player, deal: Deal, now: datetime) -> str:
    """The best line known. Whatever the player sends after this is assisted."""
    if deal.is_sealed(now):
        until = f"{deal.unsealed_at:%Y-%m-%d %H:%M}"
        detail = _("The solution is sealed until {time} UTC.").format(time=until)
        raise Refusal("solution_sealed", detail)
    if not deal.line:
        is_lost = deal.winnable is False
        detail = _("This deal cannot be won.") if is_lost else _("This deal has no known solution.")
        raise Refusal("no_solution", detail)
    mark_assisted(player, deal, now)
    return deal.line


def mark_assisted(player: Player, deal: Deal, now: datetime, hint_line: str = "") -> None:
    with locked(player):
        attempt = attempt_of(player, deal)
        if not attempt.assisted:
            attempt.assisted, attempt.assisted_at = True, now
        attempt.hint_line = hint_line or attempt.hint_line
        store_attempt(attempt)
