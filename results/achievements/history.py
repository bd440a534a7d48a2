"""All of a player's wins, with what achievements ask of each. It is one query."""

from datetime import date, datetime
from typing import Any, NamedTuple

from django.db.models.functions import Coalesce

from accounts.models import Player
from common.prepared import Blank, Prepared
from results.models import Result


class PastWin(NamedTuple):
    result: str
    won_at: datetime  # the first time, which a better line does not change
    line_at: datetime
    move_count: int
    assisted: bool
    credited_date: date | None
    game: str
    difficulty: str
    number: int | None
    daily: int | None
    solvers_par: int | None


_WINS: Prepared[Any] = Prepared(
    Result.objects.filter(player=Blank("player"))
    .order_by("created_at", "id")
    .values_list(
        *("id", "created_at", "line_at", "move_count", "assisted", "credited_date"),
        *("deal__game", "deal__difficulty", "deal__number", "deal__daily__id"),
        Coalesce("deal__beaten_par", "deal__par"),
    )
)


def history_of(player: Player) -> list[PastWin]:
    """The oldest first."""
    return list(map(PastWin._make, _WINS.all(player=player)))
