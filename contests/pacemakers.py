"""A rival for someone who races alone: a finished game, retold as progress over time.

Progress after each move would show which moves clear a card. So a game is cut into a few legs of
equal time, and all that is told of each is roughly how far it got. Nothing is stored.
"""

import time
from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate
from typing import NamedTuple

from django.utils.translation import gettext as _

from common.lookups import the_one
from common.refusals import Refusal
from contests.models import Challenge
from deals.models import Deal
from deals.solving import LONGEST_WAIT
from games.appraisal import can_try_carefully
from games.careful import careful_player, turns
from games.engine import parsed, replay
from games.moves import Move
from games.view import percent_done
from results.hints import solvers, solvers_busy
from results.models import Result

LEGS = 5
ROUNDED_TO = 10  # percent
SECONDS_TO_TURN, SECONDS_TO_PLAY = 1.3, 3.0  # the stock, and a card
SPEEDS = {"relaxed": 1.6, "steady": 1.0, "brisk": 0.6}  # times as long
# Times as long as a steady game. Below is a program, and above is a table left open over lunch.
LEAST_PLAUSIBLE, MOST_PLAUSIBLE = 0.2, 4.0


class Pacemaker(NamedTuple):
    player: str | None
    assisted: bool
    seconds: int
    own_time: bool
    percents: list[int]


def careful_pacemaker(deal: Deal, speed: str, now: datetime) -> Pacemaker:
    if deal.is_sealed(now):
        raise Refusal(
            "solution_sealed", _("The careful player keeps off a deal while it is sealed.")
        )
    line = _careful_line(deal) if deal.fair else []
    if not deal.rules.is_won(replay(deal.rules, deal.opening, line)):
        raise Refusal("no_solution", _("The careful player races only on a fair deal."))
    seconds = round(_moments(line)[-1] * SPEEDS[speed])
    return Pacemaker(None, False, seconds, False, _percents(deal, line))


def win_in(challenge: Challenge, result_id: str | None) -> Result:
    """One of those on its board: by default, the sender's."""
    takers = challenge.takers.filter(player__is_active=True).values("player")
    wins = Result.objects.filter(deal=challenge.deal, hidden=False, player__in=takers)
    wanted = wins.filter(pk=result_id) if result_id else wins.filter(player=challenge.sender)
    if win := the_one(wanted.select_related("player", "deal")):
        return win
    raise Refusal("not_found", _("This challenge has no such win."))


def friends_pacemaker(win: Result) -> Pacemaker:
    """By the time that the board shows, since `played_seconds` is for its player alone."""
    line = parsed(win.moves)
    steady, theirs = _moments(line)[-1], win.seconds or 0
    is_plausible = LEAST_PLAUSIBLE <= theirs / steady <= MOST_PLAUSIBLE
    seconds = theirs if is_plausible else round(steady)
    percents = _percents(win.deal, line)
    return Pacemaker(win.player.name, win.assisted, seconds, is_plausible, percents)


def _careful_line(deal: Deal) -> list[Move]:
    if not can_try_carefully():
        raise Refusal("no_fair_deals", _("The careful player needs compiled solvers."))
    until = time.monotonic() + LONGEST_WAIT
    line: list[Move] = []
    with solvers.one() as is_free:
        if not is_free:
            raise solvers_busy()
        for turn in turns(careful_player(deal.rules), deal.opening):
            if turn.plan and time.monotonic() >= until:
                raise solvers_busy()
            line += turn.plan
    return line


def _moments(line: Sequence[Move]) -> list[float]:
    """When a person at a steady pace has made each move."""
    return list(accumulate(SECONDS_TO_PLAY if move.source else SECONDS_TO_TURN for move in line))


def _percents(deal: Deal, line: Sequence[Move]) -> list[int]:
    """At the start and after each leg. It never falls, and only the last is 100."""
    moments, position, made = _moments(line), deal.opening, 0
    percents = [0]
    for leg in range(1, LEGS):
        due = bisect_right(moments, moments[-1] * leg / LEGS)
        position, made = replay(deal.rules, position, line[made:due]), due
        done = percent_done(deal.rules, deal.opening, position)
        percents.append(max(percents[-1], done - done % ROUNDED_TO))
    return [*percents, 100]
