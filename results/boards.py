"""Leaderboards. A board is any set of rows that have a `player` and a `standing`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.core.cache import cache
from django.db.models import Count, F, QuerySet

from accounts.models import OFF_BOARDS, Player
from common.lookups import the_one
from deals.models import Deal
from results.models import BAND, RANKED, DayTotal, Result, StreakEntry

LARGE = 1000  # rows
CENSUS_SECONDS = 15  # for which a large board is not counted again

Ranked = TypeVar("Ranked")
Entry = TypeVar("Entry", Result, DayTotal, StreakEntry)


@dataclass
class Row(Generic[Ranked]):
    rank: int
    entry: Ranked


@dataclass
class OwnRow(Row[Ranked]):
    percentile: float


def ranks(standings: Iterable[object], offset: int = 0, first: int = 1) -> Iterator[int]:
    """Ties share a rank. On a later page, the first standing may tie with some before it."""
    shared: dict[object, int] = {}
    for place, standing in enumerate(standings, start=offset + 1):
        yield shared.setdefault(standing, place if shared else first)


@dataclass
class Board(Generic[Entry]):
    entries: QuerySet[Entry]  # with those who stay off public boards
    key: str | None = None
    among: QuerySet[Any] | None = None  # ids of players who have chosen to see each other

    @cached_property
    def rows(self) -> QuerySet[Entry]:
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

    def page(self, offset: int, limit: int) -> list[Row[Entry]]:
        in_order = self.rows.select_related("player").order_by("standing", "player")
        entries = list(in_order[offset : offset + limit])
        first = self._rank(entries[0]) if offset and entries else 1
        return list(map(Row, ranks((one.standing for one in entries), offset, first), entries))

    def row_of(self, player: Player) -> OwnRow[Entry] | None:
        """Someone who stays off the board is told where they would stand."""
        if not (entry := the_one(self.entries.filter(player=player))):
            return None
        entry.player, rank = player, self._rank(entry)
        size = max(rank, self.size + (self.among is None and not player.is_on_boards))
        return OwnRow(rank, entry, percentile=round(100 * (size - rank + 1) / size, 1))

    def _rank(self, entry: Entry) -> int:
        band: int = entry.standing // BAND
        quicker = self.rows.filter(standing__gte=band * BAND, standing__lt=entry.standing).count()
        return 1 + quicker + sum(count for other, count in self.census.items() if other < band)


def deal_board(deal: Deal, among: QuerySet[Any] | None = None) -> Board[Result]:
    results = Result.objects.filter(RANKED, deal=deal).defer("moves")
    return Board(results, f"board:{deal.id}", among)


def day_board(day: date, among: QuerySet[Any] | None = None) -> Board[DayTotal]:
    return Board(DayTotal.objects.filter(date=day), f"board:{day}", among)


def streak_board(among: QuerySet[Any] | None = None) -> Board[StreakEntry]:
    return Board(StreakEntry.objects.filter(standing__lt=0), "board:streaks", among)
