"""A club's week: the day totals from Monday to Sunday of those who had joined by its end.

Day totals stand still once their date has closed, so a past week is worked out like any other.
Where a member's share of it has been kept (see kept_weeks.py), that stands in.
"""

from collections import defaultdict
from datetime import date, datetime
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet, Sum
from django.db.models.functions import TruncWeek
from django.utils.translation import gettext as _

from accounts.models import Player
from clubs.models import Club
from deals.calendar import DAY, closes_at
from results.boards import Row, ranks
from results.models import DayTotal, KeptWeek
from results.totals import ranked_by_move_count_until

WEEK = 7 * DAY


class Figures(NamedTuple):
    days: int = 0
    wins: int = 0
    assisted: int = 0
    move_count: int = 0
    over_par: int = 0

    def standing(self, by_move_count: bool) -> tuple[int, int, int]:
        """More wins first, then fewer of them assisted, then fewer moves over par."""
        return -self.wins, self.assisted, self.move_count if by_move_count else self.over_par


class WeekTotal(NamedTuple):
    player: Player | None  # None once their account is deleted
    figures: Figures

    @property
    def name(self) -> str:
        return self.player.name if self.player else _("Former member")


class Week(NamedTuple):
    monday: date
    rows: list[Row[WeekTotal]]
    by_move_count: bool
    final: bool

    @property
    def sunday(self) -> date:
        return self.monday + 6 * DAY

    @property
    def winners(self) -> list[Row[WeekTotal]]:
        return [row for row in self.rows if row.rank == 1 and row.entry.figures.wins]


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def club_weeks(club: Club, mondays: list[date], viewer: Player, now: datetime) -> list[Week]:
    """In four queries, however many weeks and members there are."""
    if not mondays:
        return []
    members = list(club.memberships.filter(player__is_active=True).select_related("player"))
    figures = weekly_figures(club.memberships.values("player"), min(mondays), max(mondays))
    kept, old_until = _kept_totals(club, mondays), ranked_by_move_count_until()

    def week(monday: date) -> Week:
        totals = {
            member.player: figures.get((member.player_id, monday), Figures())
            for member in members
            if member.joined_on < monday + WEEK
        }
        # Someone who has gone is worth a row only if they won something.
        standing_in = [one for one in kept[monday] if one.figures.wins or one.player in totals]
        replaced = {one.player for one in standing_in}
        others = [WeekTotal(*total) for total in totals.items() if total[0] not in replaced]
        sunday = monday + 6 * DAY
        by_move_count = sunday <= old_until
        rows = _ranked([*standing_in, *others], by_move_count, viewer)
        return Week(monday, rows, by_move_count, final=now >= closes_at(sunday))

    return [week(monday) for monday in mondays]


def first_monday(club: Club) -> date:
    """Of the week in which the club began, by its founder's calendar."""
    joined = club.memberships.order_by("joined_on").values_list("joined_on", flat=True)
    kept = KeptWeek.objects.filter(club=club).order_by("monday").values_list("monday", flat=True)
    return monday_of(min([*joined[:1], *kept[:1]], default=club.created_at.date()))


def weekly_figures(
    players: QuerySet[Any] | list[str], first: date, last: date
) -> dict[tuple[str, date], Figures]:
    """By a player's id and a Monday."""
    days = DayTotal.objects.filter(player__in=players, date__range=(first, last + 6 * DAY))
    sums = days.values_list("player", TruncWeek("date")).annotate(
        Count("date"), Sum("wins"), Sum("assisted"), Sum("move_count"), Sum("over_par")
    )
    return {(player_id, monday): Figures(*rest) for player_id, monday, *rest in sums}


def _kept_totals(club: Club, mondays: list[date]) -> dict[date, list[WeekTotal]]:
    shown = Q(player=None) | Q(player__is_active=True)
    weeks = KeptWeek.objects.filter(shown, club=club, monday__in=mondays)
    totals = defaultdict(list)
    for week in weeks.select_related("player"):
        totals[week.monday].append(WeekTotal(week.player, figures_of(week)))
    return totals


def figures_of(week: KeptWeek) -> Figures:
    return Figures(*(getattr(week, name) for name in Figures._fields))


def _ranked(totals: list[WeekTotal], by_move_count: bool, viewer: Player) -> list[Row[WeekTotal]]:
    totals.sort(key=lambda total: (total.figures.standing(by_move_count), total.name.casefold()))
    places = ranks(total.figures.standing(by_move_count) for total in totals)
    return [
        Row(rank, total, you=total.player == viewer)
        for rank, total in zip(places, totals, strict=True)
    ]
