"""Hints for players. The line behind the last hint is kept, and the next hint carries it on."""

from accounts.models import Player
from api.problems import Problem
from api.slots import Slots
from deals.models import Deal
from games.hints import SECONDS, Hint, find_hint
from games.moves import format_moves
from results.attempts import mark_assisted
from results.models import Attempt

solvers = Slots(2)


def give_hint(player: Player, deal: Deal, moves: str | list[str]) -> Hint:
    hinted = Attempt.objects.filter(player=player, deal=deal).values_list("hint_line", flat=True)
    lines = [deal.line, *hinted]
    with solvers.one() as is_free:
        # Without a solver, a position on a known line can still be answered.
        hint = find_hint(deal.rules, deal.opening, moves, lines, SECONDS if is_free else 0)
    if not is_free and hint.winnable is None:
        raise solvers_busy()
    mark_assisted(player, deal, **({"hint_line": format_moves(hint.line)} if hint.line else {}))
    return hint


def solvers_busy() -> Problem:
    return Problem(429, "solver_busy", "The solver is busy with other players.", retry_after=1)
