"""Turns a list of moves into a stored result. Nothing else that a client says is believed."""

import logging
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Q

from accounts.models import Player
from api.lookups import the_one
from deals.models import Deal
from games.engine import parsed, verify_win
from games.moves import format_moves
from results.deadlines import running_deadlines
from results.models import UNTIMED, Attempt, Result
from results.record import Record
from results.streaks import Streak
from results.totals import one_at_a_time, recount_day, recount_streak, results_of_day

QUICKEST_MOVE = 0.2  # seconds; a game played faster than this has no time

logger = logging.getLogger(__name__)


class Win(NamedTuple):
    result: Result
    streak: Streak
    is_first: bool
    beat_solver: bool


def submit_win(player: Player, deal: Deal, moves: str | list[str], now: datetime) -> Win:
    line = _verified_line(player, deal, moves, now)
    is_open = deal.has_open_board(now)
    with one_at_a_time(player):
        if deal.date:
            earlier = results_of_day(player, deal.date)
        else:
            earlier = list(Result.objects.filter(player=player, deal=deal))
        result = next((one for one in earlier if one.deal_id == deal.id), None)
        is_first = result is None
        if result is None:
            credited = deal.date if deal.date in running_deadlines(player, now) else None
            first_win = {"created_at": now, "credited_date": credited, "ranked": is_open}
            result = Result.objects.create(player=player, deal=deal, **line, **first_win)
        elif is_open and line["move_count"] < result.move_count:
            vars(result).update(line)
            result.save(update_fields=line)
        if deal.date and is_open:
            recount_day(player, deal.date, {*earlier, result})
        streak = recount_streak(player, now) if deal.date else Record(player, now).streak()
        if deal.par is None or line["move_count"] < deal.par:
            _lower_par(deal, player, line["moves"], line["move_count"])
    result.player, result.deal = player, deal
    return Win(result, streak, is_first, deal.par_by_id == player.id)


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


def _verified_line(
    player: Player, deal: Deal, moves: str | list[str], now: datetime
) -> dict[str, Any]:
    end = verify_win(deal.rules, deal.opening, moves)
    attempt = the_one(Attempt.objects.filter(player=player, deal=deal)) or Attempt()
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
    return round(elapsed) if move_count * QUICKEST_MOVE <= elapsed < UNTIMED else None
