"""How real players fare on a deal, in totals that name nobody."""

from typing import Any

from django.db.models import (
    Avg,
    Count,
    Exists,
    Func,
    IntegerField,
    Min,
    OuterRef,
    Q,
    QuerySet,
    Subquery,
)

from deals.models import Deal
from results.models import Attempt, Result


def with_player_counts(deals: QuerySet[Deal]) -> QuerySet[Deal]:
    """Adds `wins`, and `players`: the winners and those who began without winning."""
    winners = Result.objects.filter(deal=OuterRef("pk"))
    has_won = Exists(Result.objects.filter(deal=OuterRef("deal"), player=OuterRef("player")))
    others = Attempt.objects.filter(~has_won, deal=OuterRef("pk"))
    return deals.annotate(wins=_count(winners), players=_count(winners) + _count(others))


def winning_figures(deal: Deal) -> dict[str, Any]:
    return Result.objects.filter(deal=deal).aggregate(
        fewest_moves=Min("move_count"),
        mean_moves=Avg("move_count"),
        mean_seconds=Avg("seconds"),
        assisted=Count("pk", filter=Q(assisted=True)),
    )


def _count(rows: QuerySet[Any]) -> Subquery:
    return Subquery(rows.values(count=Func("deal", function="COUNT", output_field=IntegerField())))
