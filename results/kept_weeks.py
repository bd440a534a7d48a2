"""Keeps a member's share of a club's past weeks, just before it would be lost or changed."""

from collections.abc import Iterable
from datetime import date, datetime

from accounts.models import Player
from clubs.models import Membership
from deals.calendar import DAY, open_dates, today
from results.models import KeptWeek
from results.totals import ranked_by_move_count_until
from results.weeks import WEEK, Figures, figures_of, monday_of, weekly_figures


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
    old_until = ranked_by_move_count_until()
    both = KeptWeek.objects.filter(player__in=[guest, account])
    worst_first = sorted(
        both,
        key=lambda week: figures_of(week).standing(week.monday + 6 * DAY <= old_until),
        reverse=True,
    )
    best = {(week.club_id, week.monday): week for week in worst_first}
    worse = [week.pk for week in worst_first if week is not best[week.club_id, week.monday]]
    KeptWeek.objects.filter(pk__in=worse).delete()
    both.update(player=account)


def recount_kept_week(player: Player, day: date) -> None:
    """A win that an admin takes off the boards leaves past weeks too."""
    monday = monday_of(day)
    figures = weekly_figures([player.id], monday, monday).get((player.id, monday), Figures())
    KeptWeek.objects.filter(player=player, monday=monday).update(**figures._asdict())


def _weeks_of(player: Player, memberships: Iterable[Membership], last: date) -> list[KeptWeek]:
    firsts = {member.club_id: monday_of(member.joined_on) for member in memberships}
    if not firsts:
        return []
    figures = weekly_figures([player.id], min(firsts.values()), last)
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
