"""A game saved halfway, to go on from another device."""

from datetime import datetime

from django.db.models import F

from accounts.models import Player
from api.lookups import the_one
from api.problems import Problem
from deals.models import Deal
from games.engine import parsed, replay
from games.moves import format_moves
from games.view import percent_done
from results.models import Attempt


def saved_game(player: Player, deal: Deal) -> Attempt:
    return the_one(Attempt.objects.filter(player=player, deal=deal)) or Attempt()


def save_game(
    player: Player, deal: Deal, now: datetime, moves: str | list[str], version: int | None = None
) -> Attempt:
    """Moves are taken back only by a device that has seen them, as `version` shows."""
    opening = deal.opening
    percent = percent_done(deal.rules, opening, replay(deal.rules, opening, moves))
    line = format_moves(parsed(moves))
    saved, _ = Attempt.objects.get_or_create(player=player, deal=deal)
    while saved.moves != line:
        carries_on = not saved.moves or line.startswith(f"{saved.moves} ")
        if version != saved.version and not carries_on:
            detail = "Another device has saved this game. Send its version to overwrite it."
            raise Problem(409, "stale_progress", detail, version=saved.version)
        unchanged = Attempt.objects.filter(pk=saved.pk, version=saved.version)
        is_stored = unchanged.update(
            moves=line, percent=percent, version=F("version") + 1, saved_at=now
        )
        if is_stored:  # not read back: another device's save may already have followed
            saved.moves, saved.saved_at, saved.version = line, now, saved.version + 1
        else:
            saved.refresh_from_db()
    return saved
