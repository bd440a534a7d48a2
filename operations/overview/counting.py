"""Counts one day. The work grows with that day's play and the next's, and not with history."""

from collections import Counter
from datetime import date, datetime
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce

from accounts.models import Player
from common.utc_date import UTCDate
from deals.calendar import DAY, closes_at
from deals.models import Daily
from operations.models import Tally
from results.models import Attempt, Result


def count_day(day: date, now: datetime) -> Tally:
    everyone = Player.objects.alias(joined=UTCDate("created_at"))
    players = everyone.filter(pk__in=_players_on(day))
    # Not a join: days that the planner's statistics have yet to see could get a nested loop.
    back = everyone.filter(pk__in=_players_on(day).intersection(_players_on(day + DAY)))
    is_new = Q(joined=day)
    is_daily = Q(credited_date__isnull=False)
    return Tally(
        date=day,
        **players.aggregate(players=Count("*"), newcomers=Count("pk", filter=is_new)),
        **back.aggregate(players_back=Count("*"), newcomers_back=Count("pk", filter=is_new)),
        **_wins_on(day).aggregate(wins=Count("*"), daily_wins=Count("pk", filter=is_daily)),
        dailies=_dailies_of(day),
        counted_at=now,
    )


def _wins_on(day: date) -> QuerySet[Result]:
    return Result.objects.alias(day=UTCDate("created_at")).filter(day=day)


def _players_on(day: date) -> QuerySet[Any]:
    """A game that is played without a connection has a win and no start."""
    starts = Attempt.objects.alias(day=UTCDate("started_at")).filter(day=day)
    return starts.values("player").union(_wins_on(day).values("player"))


def _dailies_of(day: date) -> dict[str, dict[str, object]]:
    """Play in the archive, after the date has closed, is left out."""
    deals = dict(Daily.objects.filter(date=day).values_list("game", "deal"))
    wins = Result.objects.filter(created_at__lt=closes_at(day))
    attempts = Attempt.objects.alias(at=Coalesce("started_at", "saved_at", "assisted_at"))
    unwon = attempts.filter(
        ~Exists(wins.filter(player=OuterRef("player"), deal=OuterRef("deal"))),
        at__lt=closes_at(day),
    )
    won, lost = (_by_deal(rows.filter(deal__in=deals.values())) for rows in (wins, unwon))
    return {
        game: {"deal": deal, "tried": won[deal] + lost[deal], "won": won[deal]}
        for game, deal in deals.items()
    }


def _by_deal(rows: QuerySet[Any]) -> Counter[str]:
    return Counter(dict(rows.values_list("deal").annotate(count=Count("*"))))
