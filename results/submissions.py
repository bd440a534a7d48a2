"""Turns a list of moves into a stored result. Nothing else that a client says is believed."""

import logging
from datetime import datetime
from typing import NamedTuple

from django.db.models import Q

from accounts.locking import locked
from accounts.models import Player
from deals.models import Deal
from games.engine import parsed, verify_win
from games.moves import format_moves
from games.table import Position
from results.attempts import attempt_of
from results.deadlines import running_deadlines
from results.models import LINE_FIELDS, UNTIMED, Result
from results.record import Record
from results.streaks import Streak
from results.totals import recount_day, recount_streak, results_of_day

QUICKEST_MOVE = 0.2  # seconds; a game played faster than this has no time

logger = logging.getLogger(__name__)


class Win(NamedTuple):
    result: Result
    streak: Streak
    is_first: bool
    beat_solver: bool


def submit_win(player: Player, deal: Deal, moves: str | list[str], now: datetime) -> Win:
    end = verify_win(deal.rules, deal.opening, moves)
    line = format_moves(parsed(moves))
    with locked(player) as player:
        return record_win(player, deal, line, end, now)


def record_win(player: Player, deal: Deal, line: str, end: Position, now: datetime) -> Win:
    """Store a verified line, under the player's lock, if it is their first or ranks better."""
    sent = _result_of(player, deal, line, end, now)
    if deal.date:
        earlier = results_of_day(player, deal.date)
    else:
        earlier = list(Result.objects.filter(player=player, deal=deal))
    result = next((one for one in earlier if one.deal_id == deal.id), sent)
    if result is sent:
        result.save(force_insert=True)
    elif sent.ranked and sent.merit < result.merit:
        result.take_line_of(sent)
        result.save(update_fields=LINE_FIELDS)
    if deal.date and sent.ranked:
        recount_day(player, deal.date, {*earlier, result})
    streak = recount_streak(player, now) if deal.date else Record(player, now).streak()
    if deal.par is None or sent.move_count < deal.par:
        _lower_par(deal, player, sent.moves, sent.move_count)
    result.player, result.deal = player, deal
    return Win(result, streak, result is sent, deal.par_by_id == player.id)


def _result_of(player: Player, deal: Deal, line: str, end: Position, now: datetime) -> Result:
    attempt = attempt_of(player, deal)
    return Result(
        player=player,
        deal=deal,
        moves=line,
        move_count=end.move_count,
        score=end.score,
        seconds=_seconds(attempt.started_at, now, end.move_count),
        assisted=attempt.assisted,
        credited_date=deal.date if deal.date in running_deadlines(player, now) else None,
        ranked=deal.has_open_board(now),
        created_at=now,
        line_at=now,
    )


def _lower_par(deal: Deal, player: Player, moves: str, move_count: int) -> None:
    # The condition is in the update, so of two players' lines the shorter always stays.
    longer = Deal.objects.filter(Q(par=None) | Q(par__gt=move_count), pk=deal.pk)
    figures = {"line": moves, "par": move_count, "par_proven": False, "winnable": True}
    unrated = {} if deal.difficulty else {"waiting": True}
    was_ruled_out = deal.par_proven or deal.winnable is False
    if longer.update(par_by=player, **figures, **unrated) and was_ruled_out:
        proof = f"no line is under {deal.par} moves" if deal.par else "it cannot be won"
        logger.error("The solver is wrong: %s was won in %s, though %s.", deal, move_count, proof)
    deal.refresh_from_db()


def _seconds(started_at: datetime | None, now: datetime, move_count: int) -> int | None:
    if started_at is None:
        return None
    elapsed = (now - started_at).total_seconds()
    return round(elapsed) if move_count * QUICKEST_MOVE <= elapsed < UNTIMED else None
