"""One player's wins, pardons and deadlines, read once and turned into streaks."""

from contextlib import suppress
from datetime import date, datetime
from functools import cached_property

from django.db import OperationalError
from django.db.models import Q

from accounts.locking import locked
from accounts.models import Player
from common.prepared import Blank, Prepared
from deals.calendar import today
from games.game import Game
from results.deadlines import running_deadlines
from results.models import Pardon
from results.streaks import (
    DUE,
    PARDONED,
    UNWON,
    GameStreak,
    Streak,
    excused,
    follow_streak,
    follow_without_freezes,
)
from results.wins import Wins

MOST_RECENT_WINS = 50  # more than the open dates can hold, so a checkpoint is missing

_PARDONS = Prepared(
    Pardon.objects.filter(
        Q(player=Blank("player")) | Q(player=None), last_date__gte=Blank("since")
    ).values_list("first_date", "last_date")
)


class Record:
    """The wins are read when they are first needed."""

    def __init__(self, player: Player, now: datetime) -> None:
        self.player, self.now, self.today = player, now, today(player.zone, now)
        self.deadlines = running_deadlines(player, now)

    @cached_property
    def wins(self) -> Wins:
        return Wins(self.player, self.now)

    @cached_property
    def pardons(self) -> list[tuple[date, date]]:
        return _PARDONS.all(player=self.player, since=self.wins.first)

    @cached_property
    def streak(self) -> Streak:
        return follow_streak(self._with_excuses(self.wins.in_any))

    def streak_in(self, game: Game) -> GameStreak:
        return follow_without_freezes(self._with_excuses(self.wins.of_game(game.slug)))

    def due(self) -> dict[date, datetime]:
        """The dates up to today that still wait for a win, with their deadlines."""
        return {
            day: deadline
            for day, deadline in self.deadlines.items()
            if day <= self.today and day not in self.wins
        }

    def _with_excuses(self, marks: str) -> str:
        place_of = self.wins.place_of
        for place in map(place_of, self.deadlines):
            marks = excused(marks, place, place + 1, DUE)
        for first, last in self.pardons if UNWON in marks else ():  # this only saves a query
            marks = excused(marks, place_of(first), place_of(last) + 1, PARDONED)
        return marks


def read_record(player: Player, now: datetime) -> Record:
    """A win keeps the checkpoint up. This makes one for a player who has not won since it went."""
    record = Record(player, now)
    if len(record.wins.recent) > MOST_RECENT_WINS:
        with suppress(OperationalError), locked(player) as player:  # a full disk stops no reading
            Wins(player, now).keep_checkpoint()
    return record
