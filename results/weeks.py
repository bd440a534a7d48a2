"""A club's week: its members' day totals from Monday to Sunday, added up."""

from datetime import date
from typing import Any

from django.db.models import Count, QuerySet, Sum

from accounts.models import Player
from deals.calendar import DAY
from results.models import DayTotal

NOTHING = {"days": 0, "wins": 0, "assisted": 0, "move_count": 0}


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def weekly_standings(members: QuerySet[Any], monday: date) -> list[dict[str, Any]]:
    """More wins first, then fewer of them assisted, then fewer moves."""
    days = DayTotal.objects.filter(player__in=members, date__range=(monday, monday + 6 * DAY))
    sums = days.values_list("player").annotate(
        Count("date"), Sum("wins"), Sum("assisted"), Sum("move_count")
    )
    totals = {player_id: dict(zip(NOTHING, figures, strict=True)) for player_id, *figures in sums}
    players = Player.objects.filter(pk__in=members, is_active=True).order_by("username_key", "id")
    rows: list[dict[str, Any]] = [{"player": p} | totals.get(p.id, NOTHING) for p in players]
    rows.sort(key=_standing)
    ranks: dict[tuple[int, ...], int] = {}
    for place, row in enumerate(rows, start=1):
        row["rank"] = ranks.setdefault(_standing(row), place)
    return rows


def _standing(row: dict[str, Any]) -> tuple[int, ...]:
    return -row["wins"], row["assisted"], row["move_count"]
