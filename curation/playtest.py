"""How real players fare on a deal, in totals that name nobody."""

from typing import Any, NamedTuple

from django.db.models import Avg, Count, Exists, Func, Min, OuterRef, Q, QuerySet, Subquery
from django.db.models.fields import IntegerField

from deals.models import Deal
from results.models import Attempt, Result


class Playtest(NamedTuple):
    players: int
    wins: int
    assisted: int
    fewest_moves: int | None
    mean_moves: float | None
    mean_seconds: float | None


def with_player_counts(deals: QuerySet[Deal]) -> QuerySet[Any]:
    """Adds `wins`, and `players`: the winners and those who began without winning."""
    winners = Result.objects.filter(deal=OuterRef("pk"))
    has_won = Exists(Result.objects.filter(deal=OuterRef("deal"), player=OuterRef("player")))
    others = Attempt.objects.filter(~has_won, deal=OuterRef("pk"))
    return deals.annotate(wins=_count(winners), players=_count(winners) + _count(others))


def playtest_of(deal: Deal) -> Playtest:
    counted = with_player_counts(Deal.objects.all()).get(pk=deal.pk)
    winning = Result.objects.filter(deal=deal).aggregate(
        assisted=Count("pk", filter=Q(assisted=True)),
        fewest_moves=Min("move_count"),
        mean_moves=Avg("move_count"),
        mean_seconds=Avg("seconds"),
    )
    return Playtest(counted.players, counted.wins, **winning)


def _count(rows: QuerySet[Any]) -> Subquery:
    return Subquery(rows.values(count=Func("deal", function="COUNT", output_field=IntegerField())))
