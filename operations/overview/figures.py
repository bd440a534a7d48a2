"""What the page says about play, from the days' tallies."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from games.catalog import DAILY_GAMES
from operations.models import Tally
from operations.overview.charts import bar_chart
from operations.overview.tallies import Tallies, is_final

WEEK = 7
DAYS_OF_DAILIES = 14


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> int | None:
        return round(100 * self.part / self.whole) if self.whole else None


class WinRate(NamedTuple):
    deal: str
    share: Share


def activity(tallies: Tallies) -> dict[str, Any]:
    counted = [tally for tally in tallies.values() if tally]
    week = [tally for tally in counted if is_final(tally)][-WEEK:]

    def by_day(pair: Callable[[Tally], tuple[int, int]]) -> dict[date, tuple[int, int] | None]:
        return {day: pair(tally) if tally else None for day, tally in tallies.items()}

    def of_week(part: str, whole: str) -> Share:
        return Share(*(sum(getattr(tally, name) for tally in week) for name in (part, whole)))

    players = by_day(lambda tally: (tally.players, tally.newcomers))
    wins = by_day(lambda tally: (tally.wins, tally.daily_wins))
    back = by_day(lambda tally: (tally.players, tally.players_back))
    back[max(back)] = None  # tomorrow has not begun
    return {
        "today": tallies[max(tallies)],
        "players_back": of_week("players_back", "players"),
        "newcomers_back": of_week("newcomers_back", "newcomers"),
        "charts": [
            bar_chart("Players by day", "players", "new", players),
            bar_chart("Wins by day", "wins", "dailies on time", wins),
            bar_chart("Who came back", "players", "back the next day", back),
        ],
        "days": counted[::-1],
        "uncounted": len(tallies) - len(counted),
    }


def win_rates(tallies: Tallies) -> dict[date, list[WinRate | None]]:
    """For each recent date that has dailies, the latest first, a rate for each daily game."""
    recent = list(tallies.values())[-DAYS_OF_DAILIES:]
    return {
        tally.date: [_win_rate(tally.dailies.get(game.slug)) for game in DAILY_GAMES]
        for tally in reversed(recent)
        if tally and tally.dailies
    }


def _win_rate(daily: dict[str, Any] | None) -> WinRate | None:
    return WinRate(daily["deal"], Share(daily["won"], daily["tried"])) if daily else None
