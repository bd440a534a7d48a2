"""Leaderboards. A board is any set of rows that have a `player` and a `standing`."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from django.core.cache import cache
from django.db.models import Count, F, QuerySet

from accounts.models import OFF_BOARDS, Player
from common.lookups import the_one
from deals.models import Deal
from results.models import BAND, RANKED, DayTotal, Result, StreakEntry

LARGE = 1000  # rows
CENSUS_SECONDS = 15  # for which a large board is not counted again


@dataclass
class Board:
    """Each row that it gives out has its `rank`. Ties share one."""

    entries: QuerySet[Any]  # with those who stay off public boards
    key: str | None = None
    among: QuerySet[Any] | None = None  # ids of players who have chosen to see each other

    @cached_property
    def rows(self) -> QuerySet[Any]:
        if self.among is not None:
            return self.entries.filter(player__in=self.among, player__is_active=True)
        return self.entries.exclude(player__in=Player.objects.filter(OFF_BOARDS))

    @cached_property
    def census(self) -> dict[int, int]:
        """How many rows each band has. Only this grows with the board, so only this is kept."""
        key = self.among is None and self.key
        if key and (kept := cache.get(key)):
            return dict(kept)
        bands = self.rows.values_list(F("standing") / BAND).annotate(rows=Count("*"))
        counted = dict(bands)
        if key and sum(counted.values()) >= LARGE:
            cache.set(key, counted, CENSUS_SECONDS)
        return counted

    @property
    def size(self) -> int:
        return sum(self.census.values())

    def page(self, offset: int, limit: int) -> list[Any]:
        in_order = self.rows.select_related("player").order_by("standing", "player")
        rows = list(in_order[offset : offset + limit])
        for place, row in enumerate(rows):
            if place and row.standing == rows[place - 1].standing:
                row.rank = rows[place - 1].rank
            else:
                row.rank = self._rank(row) if offset and not place else offset + place + 1
        return rows

    def row_of(self, player: Player) -> Any:
        """Someone who stays off the board is told where they would stand."""
        if row := the_one(self.entries.filter(player=player)):
            row.player, row.rank = player, self._rank(row)
            size = max(row.rank, self.size + (self.among is None and not player.is_on_boards))
            row.percentile = round(100 * (size - row.rank + 1) / size, 1)
        return row

    def _rank(self, row: Any) -> int:
        band = row.standing // BAND
        quicker = self.rows.filter(standing__gte=band * BAND, standing__lt=row.standing).count()
        return 1 + quicker + sum(count for other, count in self.census.items() if other < band)


def deal_board(deal: Deal, among: QuerySet[Any] | None = None) -> Board:
    results = Result.objects.filter(RANKED, deal=deal).defer("moves")
    return Board(results, f"board:{deal.id}", among)


def day_board(day: date, among: QuerySet[Any] | None = None) -> Board:
    return Board(DayTotal.objects.filter(date=day), f"board:{day}", among)


def streak_board(among: QuerySet[Any] | None = None) -> Board:
    return Board(StreakEntry.objects.filter(standing__lt=0), "board:streaks", among)
