"""Turns a list of moves into a stored result. Nothing else that a client says counts."""

import logging
from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Coalesce

from accounts.locking import locked
from accounts.models import Player
from common.prepared import Blank, Prepared, store
from deals.models import Deal
from games.engine import check_won, played
from games.moves import format_moves
from games.table import Position
from results.attempts import attempt_of, store_attempt
from results.models import LINE_FIELDS, UNTIMED, Result
from results.record import Record
from results.sharing import share_text
from results.signals import won_in_race
from results.streaks import Streak
from results.totals import follow_pars, recount_day, recount_streak

QUICKEST_MOVE = 0.2  # seconds; a game played faster than this has no time

_RESULT = Prepared(Result.objects.filter(player=Blank("player"), deal=Blank("deal")))

logger = logging.getLogger(__name__)


class Win(NamedTuple):
    result: Result
    streak: Streak
    is_first: bool
    beat_solver: bool

    @property
    def share(self) -> str:
        return share_text(self.result, self.streak)


def submit_win(
    player: Player,
    deal: Deal,
    moves: str | list[str],
    now: datetime,
    played_seconds: int | None = None,
) -> Win:
    end, line = played(deal.rules, deal.opening, moves)
    check_won(deal.rules, end)
    with locked(player) as player:
        return record_win(player, deal, format_moves(line), end, now, played_seconds)


def record_win(
    player: Player,
    deal: Deal,
    line: str,
    end: Position,
    now: datetime,
    played_seconds: int | None = None,
) -> Win:
    """Store a verified line, under the player's lock, if it is their first or ranks better."""
    attempt = attempt_of(player, deal)
    record = Record(player, now)  # it reads the wins once, so ask for none until this is stored
    sent = Result(
        player=player,
        deal=deal,
        moves=line,
        move_count=end.move_count,
        score=end.score,
        seconds=_seconds(attempt.started_at, now, end.move_count),
        assisted=attempt.assisted,
        credited_date=deal.date if deal.date in record.deadlines else None,
        ranked=deal.has_open_board(now),
        created_at=now,
        line_at=now,
    )
    sent.note_time_played(played_seconds)
    result, is_news = _keep_the_better(sent)
    if attempt.pk and not attempt.settled:
        attempt.settled = True
        store_attempt(attempt)
    if attempt.race:  # before par is lowered: a race is locked before its deal
        won_in_race.send(Result, attempt=attempt, win=sent)
    open_date = deal.date if sent.ranked else None  # a final board stays as it is
    if deal.par is None or sent.move_count < deal.par:
        _lower_par(deal, player, line, sent.move_count)
        if open_date:  # afterwards, so as not to wait for others' rows while holding locks
            transaction.on_commit(partial(follow_pars, open_date), robust=True)
    if open_date and is_news:
        recount_day(player, open_date)
        recount_streak(record)
    result.player, result.deal = player, deal  # or the answer would load both again
    return Win(result, record.streak, result is sent, deal.par_by_id == player.id)


def _keep_the_better(sent: Result) -> tuple[Result, bool]:
    """The player's result of the deal, and whether this has changed it."""
    if store(sent, "player", "deal", overwrite=False):
        return sent, True
    [kept] = _RESULT.all(player=sent.player, deal=sent.deal)
    if is_better := sent.ranked and sent.merit < kept.merit:
        kept.take_line_of(sent)
        kept.save(update_fields=LINE_FIELDS)
    elif sent.moves == kept.moves and kept.note_time_played(sent.played_seconds):
        kept.save(update_fields=["played_seconds"])
    return kept, is_better


def _lower_par(deal: Deal, player: Player, moves: str, move_count: int) -> None:
    # The condition is in the update, so of two players' lines the shorter always stays.
    longer = Deal.objects.filter(Q(par=None) | Q(par__gt=move_count), pk=deal.pk)
    figures = {"line": moves, "par": move_count, "par_proven": False, "winnable": True}
    unrated = {} if deal.difficulty else {"waiting": True}
    was_ruled_out = deal.par_proven or deal.winnable is False
    beaten = Coalesce("beaten_par", "par", 0)  # where there was no par, no win is within it
    if longer.update(par_by=player, beaten_par=beaten, **figures, **unrated) and was_ruled_out:
        proof = f"no line is under {deal.par} moves" if deal.par else "it cannot be won"
        logger.error("The solver is wrong: %s was won in %s, though %s.", deal, move_count, proof)
    deal.refresh_from_db()


def _seconds(started_at: datetime | None, now: datetime, move_count: int) -> int | None:
    if started_at is None:
        return None
    elapsed = (now - started_at).total_seconds()
    return round(elapsed) if move_count * QUICKEST_MOVE <= elapsed < UNTIMED else None
