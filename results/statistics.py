"""A player's figures for each game, and their wins by day."""

from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from django.db.models import Avg, Count, Exists, F, Max, Min, OuterRef, Q, QuerySet

from accounts.models import Player
from deals.calendar import today
from games.catalog import GAMES
from results.models import Attempt, Result


class GameFigures(NamedTuple):
    unwon: int
    won: int = 0
    won_with_help: int = 0
    won_in_par: int = 0
    mean_over_par: float | None = None
    fewest_moves: int | None = None
    best_seconds: int | None = None
    mean_seconds: float | None = None
    best_score: int | None = None

    @property
    def played(self) -> int:
        return self.won + self.unwon


class WinningDay(NamedTuple):
    date: date
    wins: int


def figures_by_game(player: Player) -> dict[str, GameFigures]:
    """A deal counts as played once it has been started, saved or won."""
    results = Result.objects.filter(player=player)
    rows: QuerySet[Result, Any] = results.values("deal__game").annotate(
        won=Count("pk"),
        won_with_help=Count("pk", filter=Q(assisted=True)),
        won_in_par=Count("pk", filter=Q(move_count__lte=F("deal__par"))),
        mean_over_par=Avg(F("move_count") - F("deal__par")),
        fewest_moves=Min("move_count"),
        best_seconds=Min("seconds"),
        mean_seconds=Avg("seconds"),
        best_score=Max("score"),
    )
    won = {row.pop("deal__game"): row for row in rows}
    begun = Attempt.objects.filter(Q(started_at__isnull=False) | Q(version__gt=0), player=player)
    given_up = begun.exclude(Exists(results.filter(deal=OuterRef("deal"))))
    unwon = dict(given_up.values_list("deal__game").annotate(Count("pk")))
    return {slug: GameFigures(unwon.get(slug, 0), **won.get(slug, {})) for slug in GAMES}


def wins_by_day(player: Player) -> list[WinningDay]:
    """Every win, daily or not, on the day that it came in the player's zone."""
    # Not in SQL: the database may not know a zone's old name, which browsers still report.
    times = Result.objects.filter(player=player).values_list("created_at", flat=True)
    wins = Counter(today(player.zone, time) for time in times)
    return [WinningDay(day, wins[day]) for day in sorted(wins)]
