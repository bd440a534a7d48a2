"""A club's week: its members' day totals from Monday to Sunday, added up."""

from datetime import date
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

    @property
    def standing(self) -> tuple[int, int, int]:
        """More wins first, then fewer of them assisted, then fewer moves."""
        return -self.wins, self.assisted, self.move_count


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def weekly_standings(members: QuerySet[Any], monday: date, viewer: Player) -> list[Row[WeekTotal]]:
    days = DayTotal.objects.filter(player__in=members, date__range=(monday, monday + 6 * DAY))
    sums = days.values_list("player").annotate(
        Count("date"), Sum("wins"), Sum("assisted"), Sum("move_count")
    )
    figures = {player_id: rest for player_id, *rest in sums}
    players = Player.objects.filter(pk__in=members, is_active=True).order_by("username_key", "id")
    totals = [WeekTotal(player, *figures.get(player.id, ())) for player in players]
    totals.sort(key=lambda total: total.standing)
    places = zip(ranks(total.standing for total in totals), totals, strict=True)
    return [Row(rank, total, you=total.player == viewer) for rank, total in places]
