"""Turns a list of moves into a stored result. Nothing else that a client says is believed."""

from datetime import datetime
from typing import Any

from accounts.models import Player
from deals.models import Deal
from games.engine import parsed, verify_win
from games.moves import format_moves
from results.deadlines import running_deadlines
from results.models import Attempt, Result

QUICKEST_MOVE = 0.2  # seconds; a game played faster than this has no time


def submit_win(
    player: Player, deal: Deal, moves: str | list[str], now: datetime
) -> tuple[Result, bool]:
    """The player's result after these moves, and whether it is their first win of the deal."""
    line = _verified_line(player, deal, moves, now)
    on_time = deal.date in running_deadlines(player, now)
    first_win = {"created_at": now, "credited_date": deal.date if on_time else None}
    # The unique constraint lets one of several simultaneous requests create the row.
    result, created = Result.objects.get_or_create(
        player=player, deal=deal, defaults=line | first_win
    )
    may_improve = deal.date is None or deal.is_sealed(now)
    if may_improve and line["move_count"] < result.move_count:
        # The condition is in the update, so of two improvements the shorter always stays.
        Result.objects.filter(pk=result.pk, move_count__gt=line["move_count"]).update(**line)
        result.refresh_from_db()
    result.player, result.deal = player, deal
    return result, created


def _verified_line(
    player: Player, deal: Deal, moves: str | list[str], now: datetime
) -> dict[str, Any]:
    end = verify_win(deal.rules, deal.opening, moves)
    attempt = Attempt.objects.filter(player=player, deal=deal).first() or Attempt()
    return {
        "moves": format_moves(parsed(moves)),
        "move_count": end.move_count,
        "score": end.score,
        "seconds": _seconds(attempt.started_at, now, end.move_count),
        "assisted": attempt.assisted,
        "line_at": now,
    }


def _seconds(started_at: datetime | None, now: datetime, move_count: int) -> int | None:
    if started_at is None:
        return None
    elapsed = (now - started_at).total_seconds()
    return round(elapsed) if elapsed >= move_count * QUICKEST_MOVE else None
