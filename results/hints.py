"""The solver's hints, which make a player's later wins assisted, and when it gives no help."""

from dataclasses import replace
from datetime import datetime

from django.utils.translation import gettext as _

from accounts.models import Player
from common.refusals import Refusal
from common.slots import Slots
from deals.models import Deal
from games.hints import SECONDS, Hint, find_hint
from games.moves import format_moves
from results.attempts import mark_assisted

solvers = Slots(2)


def give_hint(
    player: Player, deal: Deal, moves: str | list[str], lines: list[str], now: datetime
) -> Hint:
    """`lines` has the win behind the last hint, which is kept so that the next carries it on."""
    refuse_in_a_race(deal, now)
    with solvers.one() as is_free:
        # Without a solver, a position on a known line can still be answered.
        hint = find_hint(deal.rules, deal.opening, moves, lines, SECONDS if is_free else 0)
    if hint.winnable is None and deal.winnable is False:
        hint = replace(hint, winnable=False)
    if not is_free and hint.winnable is None:
        raise solvers_busy()
    mark_assisted(player, deal, now, format_moves(hint.line))
    return hint


def refuse_in_a_race(deal: Deal, now: datetime) -> None:
    if deal.is_raced(now):
        raise Refusal("race_running", _("There is no help with a deal while it is raced."))


def solvers_busy() -> Refusal:
    return Refusal("solver_busy", _("The solver is busy with other players."), retry_after=1)
