"""The solver's advice to players: hints and reviews. Either makes their later wins assisted."""

from datetime import datetime

from accounts.models import Player
from common.lookups import the_one
from common.refusals import Refusal
from common.slots import Slots
from deals.models import Deal
from games.hints import SECONDS, Hint, find_hint
from games.moves import format_moves
from games.review import Review, review
from results.attempts import attempt_of, mark_assisted
from results.models import Result

solvers = Slots(2)


def give_hint(
    player: Player, deal: Deal, moves: str | list[str], lines: list[str], now: datetime
) -> Hint:
    """`lines` has the win behind the last hint, which is kept so that the next carries it on."""
    _refuse_in_a_race(deal, now)
    with solvers.one() as is_free:
        # Without a solver, a position on a known line can still be answered.
        hint = find_hint(deal.rules, deal.opening, moves, lines, SECONDS if is_free else 0)
    if not is_free and hint.winnable is None:
        raise _solvers_busy()
    mark_assisted(player, deal, now, format_moves(hint.line))
    return hint


def own_game(player: Player, deal: Deal) -> str:
    """The player's win, or else their saved game."""
    won = the_one(Result.objects.filter(player=player, deal=deal))
    return (won or attempt_of(player, deal)).moves


def give_review(player: Player, deal: Deal, moves: str | list[str] | None, now: datetime) -> Review:
    _refuse_in_a_race(deal, now)
    if moves is None:
        raise Refusal("no_game", "You have no win or saved game of this deal. Send moves.")
    with solvers.one() as is_free:
        if not is_free:
            raise _solvers_busy()
        found = review(deal.rules, deal.opening, moves, deal.line)
    if found.behind_at or not found.won:
        mark_assisted(player, deal, now)
    return found


def _refuse_in_a_race(deal: Deal, now: datetime) -> None:
    if deal.raced_until and deal.is_sealed(now):
        raise Refusal("race_running", "There is no help with a deal while it is raced.")


def _solvers_busy() -> Refusal:
    return Refusal("solver_busy", "The solver is busy with other players.", retry_after=1)
