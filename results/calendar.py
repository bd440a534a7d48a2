"""A player's dates, told in one way for Today, the archive and Statistics.

A win belongs to its deal's date, whenever it came. Any range costs one query beyond the record's.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

from accounts.models import Player
from common.prepared import Blank, Prepared
from deals.calendar import dates_from, opens_at
from games.catalog import DAILY_GAMES
from results.models import Result
from results.record import Record
from results.streaks import DUE, STATE_OF, WON, DayState

EARLIEST = date(1970, 1, 1)  # the very first dates have no instant at which they open

_LATE_WINS: Prepared[tuple[Any, str]] = Prepared(
    Result.objects.filter(player=Blank("player"), credited_date=None)
    .filter(deal__daily__date__gte=Blank("first"), deal__daily__date__lte=Blank("last"))
    .filter(created_at__gte=Blank("opened"))  # only so that no plan goes through years of wins
    .values_list("deal__daily__date", "deal__game")
)


class Day(NamedTuple):
    date: date
    state: DayState  # the streak's, which no late win changes
    games: list[str]  # won on time
    late_games: list[str]

    @property
    def crown(self) -> bool:
        return is_crowned(self.games)


def is_crowned(games_won_on_time: Collection[str]) -> bool:
    return all(game.slug in games_won_on_time for game in DAILY_GAMES)


def day_of(record: Record, day: date) -> Day:
    """Any date at all. One outside the streak's calendar is due or missed."""
    return _day(record, day, _late_wins(record.player, day, day))


def days_between(record: Record, first: date = date.min, last: date = date.max) -> list[Day]:
    """Every date since the first win on time, and any earlier one that was won late.

    The others are left out: nobody has missed a date from before they came.
    """
    late, wins = _late_wins(record.player, first, last), record.wins
    counted = dates_from(max(first, wins.first), min(last, wins.last))
    return [_day(record, day, late) for day in sorted({*counted, *late})]


def dates_won_late(record: Record, days: int) -> list[date]:
    """Of the calendar's last dates, those with late wins and no other."""
    wins = record.wins
    if days <= wins.length and not record.streak.marks[-days:].strip(WON + DUE):
        return []  # an unbroken streak costs no query
    first = date.fromordinal(max(1, wins.last.toordinal() - days + 1))
    late = _late_wins(record.player, first, wins.last)
    return sorted(day for day in late if day not in wins and day not in record.deadlines)


def _day(record: Record, day: date, late: dict[date, list[str]]) -> Day:
    wins, late_games = record.wins, sorted(late.get(day, ()))
    if not wins.first <= day <= wins.last:
        return Day(
            day, DayState.DUE if day in record.deadlines else DayState.MISSED, [], late_games
        )
    place = wins.place_of(day)
    games = [slug for slug, marks in wins.by_game.items() if marks[place] == WON]
    return Day(day, STATE_OF[record.streak.marks[place]], games, late_games)


def _late_wins(player: Player, first: date, last: date) -> dict[date, list[str]]:
    opened = opens_at(max(first, EARLIEST))
    games = defaultdict(list)
    for day, slug in _LATE_WINS.all(player=player, first=first, last=last, opened=opened):
        games[day].append(slug)
    return games
