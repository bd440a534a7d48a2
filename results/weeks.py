"""A club's week: the day totals from Monday to Sunday of those who had joined by its end.

Day totals stand still once their date has closed, so a past week is worked out like any other.
Only when a member's share of it is about to be lost or changed is that kept, as a `KeptWeek`.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, QuerySet, Sum
from django.db.models.functions import TruncWeek
from django.utils.translation import gettext as _

from accounts.models import Player
from clubs.models import Club, Membership
from deals.calendar import DAY, closes_at, open_dates, today
from results.boards import Row, ranks
from results.models import DayTotal, KeptWeek, OldBoards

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
    figures = _figures(club.memberships.values("player"), min(mondays), max(mondays))
    kept, old_until = _kept_totals(club, mondays), _ranked_by_move_count_until()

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


def keep_weeks_of_leaver(player: Player, memberships: Iterable[Membership], now: datetime) -> None:
    """They drop out of the week that is running, and stay in those that have ended."""
    weeks = _weeks_of(player, memberships, monday_of(today(player.zone, now)) - WEEK)
    KeptWeek.objects.bulk_create([week for week in weeks if week.wins], ignore_conflicts=True)


def merge_weeks(guest: Player, account: Player, now: datetime) -> None:
    """Call it before their results are pooled, which must not change a week that is final."""
    last_final = monday_of(open_dates(now)[0]) - WEEK
    for player in guest, account:
        weeks = _weeks_of(player, Membership.objects.filter(player=player), last_final)
        KeptWeek.objects.bulk_create(weeks, ignore_conflicts=True)
    old_until = _ranked_by_move_count_until()
    both = KeptWeek.objects.filter(player__in=[guest, account])
    worst_first = sorted(
        both,
        key=lambda week: _figures_of(week).standing(week.monday + 6 * DAY <= old_until),
        reverse=True,
    )
    best = {(week.club_id, week.monday): week for week in worst_first}
    worse = [week.pk for week in worst_first if week is not best[week.club_id, week.monday]]
    KeptWeek.objects.filter(pk__in=worse).delete()
    both.update(player=account)


def recount_kept_week(player: Player, day: date) -> None:
    """A win that an admin takes off the boards leaves past weeks too."""
    monday = monday_of(day)
    figures = _figures([player.id], monday, monday).get((player.id, monday), Figures())
    KeptWeek.objects.filter(player=player, monday=monday).update(**figures._asdict())


def _ranked_by_move_count_until() -> date:
    return OldBoards.objects.aggregate(last=Max("last_date"))["last"] or date.min


def _weeks_of(player: Player, memberships: Iterable[Membership], last: date) -> list[KeptWeek]:
    firsts = {member.club_id: monday_of(member.joined_on) for member in memberships}
    if not firsts:
        return []
    figures = _figures([player.id], min(firsts.values()), last)
    return [
        KeptWeek(
            club_id=club_id,
            monday=monday,
            player=player,
            **figures.get((player.id, monday), Figures())._asdict(),
        )
        for club_id, first in firsts.items()
        for monday in (first + weeks * WEEK for weeks in range((last - first) // WEEK + 1))
    ]


def _figures(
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
        totals[week.monday].append(WeekTotal(week.player, _figures_of(week)))
    return totals


def _figures_of(week: KeptWeek) -> Figures:
    return Figures(*(getattr(week, name) for name in Figures._fields))


def _ranked(totals: list[WeekTotal], by_move_count: bool, viewer: Player) -> list[Row[WeekTotal]]:
    totals.sort(key=lambda total: (total.figures.standing(by_move_count), total.name.casefold()))
    places = ranks(total.figures.standing(by_move_count) for total in totals)
    return [
        Row(rank, total, you=total.player == viewer)
        for rank, total in zip(places, totals, strict=True)
    ]
