"""A club's week: its members' day totals from Monday to Sunday, added up."""

from datetime import date
from functools import partial
from typing import Any, NamedTuple

from django.db.models import Count, QuerySet, Sum

from accounts.models import Player
from deals.calendar import DAY
from results.boards import Row, ranks
from results.models import DayTotal


class WeekTotal(NamedTuple):
    player: Player
    days: int = 0
    wins: int = 0
    assisted: int = 0
    move_count: int = 0
    over_par: int = 0

    def standing(self, by_move_count: bool) -> tuple[int, int, int]:
        """More wins first, then fewer of them assisted, then fewer moves over par."""
        return -self.wins, self.assisted, self.move_count if by_move_count else self.over_par


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def weekly_standings(
    members: QuerySet[Any], monday: date, viewer: Player, by_move_count: bool
) -> list[Row[WeekTotal]]:
    days = DayTotal.objects.filter(player__in=members, date__range=(monday, monday + 6 * DAY))
    sums = days.values_list("player").annotate(
        Count("date"), Sum("wins"), Sum("assisted"), Sum("move_count"), Sum("over_par")
    )
    figures = {player_id: rest for player_id, *rest in sums}
    players = Player.objects.filter(pk__in=members, is_active=True).order_by("username_key", "id")
    totals = [WeekTotal(player, *figures.get(player.id, ())) for player in players]
    standing = partial(WeekTotal.standing, by_move_count=by_move_count)
    totals.sort(key=standing)
    places = zip(ranks(map(standing, totals)), totals, strict=True)
    return [Row(rank, total, you=total.player == viewer) for rank, total in places]
