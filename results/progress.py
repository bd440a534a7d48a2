"""A game saved halfway, to go on from another device."""

from datetime import datetime

from django.utils.translation import gettext as _

from accounts.locking import locked
from accounts.models import Player
from common.refusals import Refusal
from deals.models import Deal
from games.engine import played
from games.moves import format_moves
from games.view import percent_done
from results.attempts import attempt_of, note_play, store_attempt
from results.models import Attempt
from results.submissions import record_win


def save_game(
    player: Player, deal: Deal, now: datetime, moves: str | list[str], version: int | None = None
) -> Attempt:
    """Moves are taken back only by a device that has seen them, as `version` shows.

    A line that wins is a win, even from a device that is refused.
    """
    end, read = played(deal.rules, deal.opening, moves)
    line = format_moves(read)
    with locked(player) as player:
        if deal.rules.is_won(end):
            record_win(player, deal, line, end, now)
        saved = attempt_of(player, deal)
        note_play(saved, deal, now)
        carries_on = not saved.moves or line.startswith(f"{saved.moves} ")
        if saved.moves != line and (carries_on or version == saved.version):
            saved.moves, saved.saved_at, saved.version = line, now, saved.version + 1
            saved.percent = percent_done(deal.rules, deal.opening, end)
            store_attempt(saved)
    if saved.moves != line:
        detail = _("Another device has saved this game. Send its version to overwrite it.")
        raise Refusal("stale_progress", detail, version=saved.version)
    return saved
