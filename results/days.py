"""One date of a player's calendar, game by game."""

from datetime import date
from typing import NamedTuple

from deals.models import Daily
from deals.schedule import refuse_unopened
from games.catalog import DAILY_GAMES
from results.calendar import day_of
from results.models import Result
from results.record import Record
from results.streaks import DayState


class DayGame(NamedTuple):
    """The figures are those of the best line, but only the first win decides `on_time`."""

    game: str
    par: int | None
    won: bool = False
    on_time: bool = False
    move_count: int | None = None
    assisted: bool = False


class DayInFull(NamedTuple):
    date: date
    state: DayState
    crown: bool
    games: list[DayGame]
    streak: int  # 0 once the date's deadline has passed: the streak of now says nothing of it

    @property
    def won(self) -> int:
        return sum(game.won for game in self.games)


def day_in_full(record: Record, day: date) -> DayInFull:
    """It deals nothing, and a date with no deals has a state too: it may have taken a freeze."""
    refuse_unopened(day, record.now)
    pars = dict(Daily.objects.filter(date=day).values_list("game", "deal__par"))
    games = {game.slug: DayGame(game.slug, pars.get(game.slug)) for game in DAILY_GAMES}
    results = Result.objects.filter(player=record.player, deal__daily__date=day)
    for slug, credited_date, move_count, assisted in results.values_list(
        "deal__game", "credited_date", "move_count", "assisted"
    ):
        on_time = credited_date is not None
        games[slug] = DayGame(slug, pars[slug], True, on_time, move_count, assisted)
    told = day_of(record, day)
    streak = record.streak.current if day in record.deadlines else 0
    return DayInFull(day, told.state, told.crown, list(games.values()), streak)
