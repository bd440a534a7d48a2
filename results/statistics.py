"""A player's figures for each game, and their wins through time."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from django.db.models import Avg, Count, Exists, F, Max, Min, OuterRef, Q, QuerySet

from accounts.models import Player
from deals.calendar import today
from games.catalog import GAMES
from results.models import MOVES_OVER_PAR, Attempt, Result
from results.trends import Period, trend_of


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
    """A deal is played once it is won, raced or has a move saved. A mere look starts a clock."""
    results = Result.objects.filter(player=player)
    rows: QuerySet[Result, Any] = results.values("deal__game").annotate(
        won=Count("pk"),
        won_with_help=Count("pk", filter=Q(assisted=True)),
        won_in_par=Count("pk", filter=Q(move_count__lte=F("deal__par"))),
        mean_over_par=Avg(MOVES_OVER_PAR),
        fewest_moves=Min("move_count"),
        best_seconds=Min("seconds"),
        mean_seconds=Avg("seconds"),
        best_score=Max("score"),
    )
    won = {row.pop("deal__game"): row for row in rows}
    begun = Attempt.objects.filter(Q(version__gt=0) | ~Q(race=""), player=player)
    given_up = begun.exclude(Exists(results.filter(deal=OuterRef("deal"))))
    unwon = dict(given_up.values_list("deal__game").annotate(Count("pk")))
    return {slug: GameFigures(unwon.get(slug, 0), **won.get(slug, {})) for slug in GAMES}


class History:
    """Every win of a player, daily or not, read once for all that goes by date."""

    def __init__(self, player: Player) -> None:
        fields = ("created_at", "credited_date", "deal__game", MOVES_OVER_PAR)
        rows = Result.objects.filter(player=player).values_list(*fields)
        self._arrivals: Counter[date] = Counter()
        self._over_par: dict[str, list[tuple[date, int]]] = {slug: [] for slug in GAMES}
        zone = player.zone
        for time, credited, slug, over_par in rows:
            # Not in SQL: the database may not know a zone's old name, which browsers still report.
            came = today(zone, time)
            self._arrivals[came] += 1
            if over_par is not None and slug in GAMES:
                self._over_par[slug].append((credited or came, over_par))

    def wins_by_day(self) -> list[WinningDay]:
        """On the day that each came in the player's zone."""
        return [WinningDay(*day) for day in sorted(self._arrivals.items())]

    def trend(self, slugs: Iterable[str] = GAMES) -> list[Period]:
        """A daily that was won on time stands at its own date, as in the calendar."""
        return trend_of([win for slug in slugs for win in self._over_par[slug]])
