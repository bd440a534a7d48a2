"""A player's review of a game, in as many parts as it takes. It is help, unless of a win in par."""

import time
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from django.core import signing
from django.utils.translation import gettext as _

from accounts.models import Player
from common.lookups import the_one
from common.refusals import Refusal
from deals.models import Deal
from games.engine import listed
from games.moves import parse_move
from games.notebook import Notes
from games.reckoning import Reckoning, reckon
from games.review import SECONDS as MOST_HINDSIGHT_SECONDS
from games.review import Review, Slip, review
from results.attempts import attempt_of, mark_assisted
from results.hints import refuse_in_a_race, solvers, solvers_busy
from results.models import Result

SECONDS = 2.4  # of the three that a part may take, with replaying and answering
LEAST_HINDSIGHT_SECONDS = 0.7  # of the first part, kept for the solver that sees every card


class Bookmark(NamedTuple):
    """The work of the parts so far. The client holds it, so any worker can go on from it."""

    hindsight: Review
    notes: Notes


@dataclass(frozen=True)
class Part:
    hindsight: Review
    reckoning: Reckoning
    resume: str | None  # the signed bookmark, unless this part is the last


def own_game(player: Player, deal: Deal) -> str:
    """The player's win, or else their saved game."""
    won = the_one(Result.objects.filter(player=player, deal=deal))
    return (won or attempt_of(player, deal)).moves


def give_review(
    player: Player, deal: Deal, moves: str | list[str] | None, resume: str, now: datetime
) -> Part:
    """Each part holds all that the earlier ones did, and comes under the same rules on help."""
    refuse_in_a_race(deal, now)
    if moves is None:
        raise Refusal("no_game", _("You have no win or saved game of this deal. Send moves."))
    deadline, signer = time.monotonic() + SECONDS, _signer(deal, moves)
    with solvers.one() as is_free:
        if not is_free:
            raise solvers_busy()
        if earlier := _opened(signer, resume):
            reckoning = reckon(deal.rules, deal.opening, moves, SECONDS, earlier.notes)
            hindsight = earlier.hindsight
        else:
            reckoning = reckon(deal.rules, deal.opening, moves, SECONDS - LEAST_HINDSIGHT_SECONDS)
            hindsight = _hindsight(deal, moves, deadline - time.monotonic())
    if hindsight.behind_at or not hindsight.won:
        mark_assisted(player, deal, now)
    bookmark = Bookmark(hindsight, reckoning.notes)
    return Part(hindsight, reckoning, None if reckoning.is_whole else _signed(signer, bookmark))


def _hindsight(deal: Deal, moves: str | list[str], seconds_left: float) -> Review:
    seconds = min(max(seconds_left, LEAST_HINDSIGHT_SECONDS), MOST_HINDSIGHT_SECONDS)
    found = review(deal.rules, deal.opening, moves, deal.line, seconds)
    is_proven_earlier = found.winnable is None and deal.winnable is False
    return replace(found, winnable=False) if is_proven_earlier else found


def _signer(deal: Deal, moves: str | list[str]) -> signing.Signer:
    """A bookmark says whether the review is help, so it must not pass for another game's."""
    return signing.Signer(salt=f"review {deal.id} {listed(moves)!a}")


def _signed(signer: signing.Signer, bookmark: Bookmark) -> str:
    hindsight = asdict(bookmark.hindsight, dict_factory=_with_moves_as_text)
    return signer.sign_object([hindsight, bookmark.notes], compress=True)


def _with_moves_as_text(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: str(value) if isinstance(value, tuple) else value for name, value in fields}


def _opened(signer: signing.Signer, resume: str) -> Bookmark | None:
    """None unless it is this game's, and then the review begins again."""
    try:
        fields, notes = signer.unsign_object(resume)
    except signing.BadSignature:
        return None
    slips = {name: _slip(**fields[name]) for name in ("lost_at", "behind_at") if fields[name]}
    return Bookmark(Review(**fields | slips), notes)


def _slip(index: int, move: str, better: str, proven: bool) -> Slip:
    return Slip(index, parse_move(move), parse_move(better), proven)
