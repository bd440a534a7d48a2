"""One player's wins, pardons and deadlines, read once and turned into streaks."""

from collections import defaultdict
from collections.abc import Container
from datetime import date, datetime
from functools import cached_property

from django.db.models import Q

from accounts.models import Player
from deals.calendar import dates_from, today
from games.game import Game
from results.deadlines import running_deadlines
from results.models import Pardon, Result
from results.streaks import MOST_FREEZES, Streak, follow_streak


class Record:
    """The wins are read when they are first needed."""

    def __init__(self, player: Player, now: datetime) -> None:
        self.player, self.now, self.today = player, now, today(player.zone, now)
        self.deadlines = running_deadlines(player, now)
        self.on_time = Result.objects.filter(player=player, credited_date__isnull=False)

    @cached_property
    def won(self) -> set[date]:
        return set(filter(None, self.on_time.values_list("credited_date", flat=True).distinct()))

    @cached_property
    def days(self) -> list[date]:
        """From the first win on. A date can be won before it is today here."""
        return dates_from(min([self.today, *self.won]), max([self.today, *self.won]))

    @cached_property
    def games_won(self) -> dict[date, list[str]]:
        games = defaultdict(list)
        for day, slug in self.on_time.values_list("credited_date", "deal__game"):
            games[day].append(slug)
        return {day: sorted(slugs) for day, slugs in games.items() if day}

    @cached_property
    def pardoned(self) -> set[date]:
        first, last, theirs = self.days[0], self.days[-1], Q(player=self.player) | Q(player=None)
        return {
            day
            for pardon in Pardon.objects.filter(theirs, first_date__lte=last, last_date__gte=first)
            for day in dates_from(max(first, pardon.first_date), min(last, pardon.last_date))
        }

    @cached_property
    def streak(self) -> Streak:
        return self._follow(self.won, MOST_FREEZES)

    def streak_in(self, game: Game) -> Streak:
        won = {day for day, slugs in self.games_won.items() if game.slug in slugs}
        return self._follow(won, most_freezes=0)

    def due(self) -> dict[date, datetime]:
        """The dates up to today that still wait for a win, with their deadlines."""
        return {
            day: deadline
            for day, deadline in self.deadlines.items()
            if day <= self.today and day not in self.won
        }

    def _follow(self, won: Container[date], most_freezes: int) -> Streak:
        has_gaps = any(day not in won and day not in self.deadlines for day in self.days)
        return follow_streak(
            self.days,
            won=won,
            due=self.deadlines,
            pardoned=self.pardoned if has_gaps else (),  # this only saves a query
            most_freezes=most_freezes,
        )
