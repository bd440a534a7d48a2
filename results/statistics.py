"""A player's figures for each game, and their wins by day."""

from collections import Counter
from typing import Any

from django.db.models import Avg, Count, Exists, F, Max, Min, OuterRef, Q

from accounts.models import Player
from deals.calendar import today
from games.catalog import GAMES
from results.models import Attempt, Result

_FIGURES = {
    "won": Count("pk"),
    "won_with_help": Count("pk", filter=Q(assisted=True)),
    "won_in_par": Count("pk", filter=Q(move_count__lte=F("deal__par"))),
    "mean_over_par": Avg(F("move_count") - F("deal__par")),
    "fewest_moves": Min("move_count"),
    "best_seconds": Min("seconds"),
    "mean_seconds": Avg("seconds"),
    "best_score": Max("score"),
}
_NO_WINS = dict.fromkeys(_FIGURES) | {"won": 0, "won_with_help": 0, "won_in_par": 0}


def figures_by_game(player: Player) -> dict[str, dict[str, Any]]:
    """A deal counts as played once it has been started, saved or won."""
    results = Result.objects.filter(player=player)
    rows = results.values(game=F("deal__game")).annotate(**_FIGURES)
    won = {row["game"]: row for row in rows}
    begun = Attempt.objects.filter(Q(started_at__isnull=False) | Q(version__gt=0), player=player)
    given_up = begun.exclude(Exists(results.filter(deal=OuterRef("deal"))))
    unwon = dict(given_up.values_list("deal__game").annotate(Count("pk")))
    games: dict[str, dict[str, Any]] = {slug: dict(won.get(slug, _NO_WINS)) for slug in GAMES}
    for slug, figures in games.items():
        figures["played"] = figures["won"] + unwon.get(slug, 0)
    return games


def wins_by_day(player: Player) -> list[Any]:
    """Every win, daily or not, on the day that it came in the player's zone."""
    # Not in SQL: the database may not know a zone's old name, which browsers still report.
    times = Result.objects.filter(player=player).values_list("created_at", flat=True)
    wins = Counter(today(player.zone, time) for time in times)
    return [{"date": day, "wins": wins[day]} for day in sorted(wins)]
