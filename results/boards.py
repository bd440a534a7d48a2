"""Leaderboards. A board is any set of rows that have a `player` and a `standing`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.core.cache import cache
from django.db.models import Count, F, Func, IntegerField, QuerySet

from accounts.models import OFF_BOARDS, Player
from common.prepared import Blank, Prepared
from deals.models import Deal
from results.models import BAND, RANKED, DayTotal, Result, StreakEntry, StreakRecount

LARGE = 1000  # rows
CENSUS_SECONDS = 15  # for which a large board is not counted again
_ROW_COUNT = Func(template="COUNT(*)", output_field=IntegerField())  # `Count` would group them

Ranked = TypeVar("Ranked")
Entry = TypeVar("Entry", Result, DayTotal, StreakEntry)


@dataclass
class Row(Generic[Ranked]):
    rank: int
    entry: Ranked
    you: bool


@dataclass
class OwnRow(Row[Ranked]):
    percentile: float


def ranks(standings: Iterable[object], offset: int = 0, first: int = 1) -> Iterator[int]:
    """Ties share a rank. On a later page, the first standing may tie with some before it."""
    shared: dict[object, int] = {}
    for place, standing in enumerate(standings, start=offset + 1):
        yield shared.setdefault(standing, place if shared else first)


class Ranking(Generic[Entry]):
    """The queries of one kind of board, with a blank for which board it is."""

    def __init__(self, entries: QuerySet[Entry], members: QuerySet[Any] | None = None) -> None:
        self.entries: QuerySet[Entry] = entries  # with those who stay off public boards
        self.is_public = members is None
        if members is None:
            rows = entries.exclude(player__in=Player.objects.filter(OFF_BOARDS))
        else:
            rows = entries.filter(player__in=members, player__is_active=True)
        bands = rows.values_list(F("standing") / BAND).annotate(rows=Count("*"))
        between = rows.filter(standing__gte=Blank("least"), standing__lt=Blank("standing"))
        in_order = rows.select_related("player").order_by("standing", "player")
        self.bands = Prepared(bands, is_skewed=True)
        self.counted_between = Prepared(between.values_list(_ROW_COUNT), is_skewed=True)
        self.in_order: Prepared[Entry] = Prepared(in_order, is_skewed=True)
        self.own: Prepared[Entry] = Prepared(entries.filter(player=Blank("player")))

    def among(self, members: QuerySet[Any] | None) -> "Ranking[Entry]":
        """`members` are the ids of players who have chosen to see each other."""
        return self if members is None else Ranking(self.entries, members)


@dataclass
class Board(Generic[Entry]):
    ranking: Ranking[Entry]
    key: str = ""
    which: dict[str, object] = field(default_factory=dict)  # fills the ranking's blank

    @cached_property
    def census(self) -> dict[int, int]:
        """How many rows each band has. Only this grows with the board, so only this is kept."""
        key = self.ranking.is_public and self.key
        if key and (kept := cache.get(key)):
            return dict(kept)
        counted = dict(self.ranking.bands.all(**self.which))
        if key and sum(counted.values()) >= LARGE:
            cache.set(key, counted, CENSUS_SECONDS)
        return counted

    @property
    def size(self) -> int:
        return sum(self.census.values())

    def page(self, offset: int, limit: int, viewer: Player | None) -> list[Row[Entry]]:
        entries = self.ranking.in_order.page(offset, limit, **self.which)
        first = self._rank(entries[0]) if offset and entries else 1
        places = ranks((entry.standing for entry in entries), offset, first)
        return [
            Row(rank, entry, you=entry.player == viewer)
            for rank, entry in zip(places, entries, strict=True)
        ]

    def row_of(self, player: Player) -> OwnRow[Entry] | None:
        """Someone who stays off the board is told where they would stand."""
        if not (entry := self.ranking.own.one(player=player, **self.which)):
            return None
        entry.player, rank = player, self._rank(entry)
        size = max(rank, self.size + (self.ranking.is_public and not player.is_on_boards))
        return OwnRow(rank, entry, you=True, percentile=round(100 * (size - rank + 1) / size, 1))

    def _rank(self, entry: Entry) -> int:
        band: int = entry.standing // BAND
        bounds = {"least": band * BAND, "standing": entry.standing}
        [(quicker,)] = self.ranking.counted_between.all(**bounds, **self.which)
        ahead: int = quicker + sum(count for other, count in self.census.items() if other < band)
        return 1 + ahead


_OF_A_DEAL = Ranking(Result.objects.filter(RANKED, deal=Blank("deal")).defer("moves"))
_OF_A_DAY = Ranking(DayTotal.objects.filter(date=Blank("day")))
_OF_STREAKS = Ranking(StreakEntry.objects.filter(standing__lt=0))
_EDITION_OF_STREAKS = Prepared(StreakRecount.objects.filter(is_shown=True).values_list("pk"))


def deal_board(deal: Deal, among: QuerySet[Any] | None = None) -> Board[Result]:
    return Board(_OF_A_DEAL.among(among), f"board:{deal.id}", {"deal": deal})


def day_board(day: date, among: QuerySet[Any] | None = None) -> Board[DayTotal]:
    return Board(_OF_A_DAY.among(among), f"board:{day}", {"day": day})


def streak_board(among: QuerySet[Any] | None = None) -> Board[StreakEntry]:
    """A census from before a pardon for everyone would misplace the rows from after it."""
    [edition] = _EDITION_OF_STREAKS.one() or [0]
    return Board(_OF_STREAKS.among(among), f"board:streaks:{edition}")
