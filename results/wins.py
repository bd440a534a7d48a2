"""The dates on which a player has won each game on time.

No win is credited to a date that has closed, so those dates are read from a checkpoint, and only
the later ones from results. It holds nothing but wins: pardons and zones cannot outdate it.
"""

from collections import defaultdict
from datetime import date, datetime
from typing import Any

from accounts.models import Player
from common.prepared import Blank, Prepared, store
from deals.calendar import DAY, open_dates, today
from results.models import Checkpoint, Result
from results.streaks import UNWON, WON, won_in_any

_CHECKPOINT = Prepared(Checkpoint.objects.filter(player=Blank("player")))
_WINS_AFTER: Prepared[tuple[Any, str]] = Prepared(
    Result.objects.filter(player=Blank("player"), credited_date__gt=Blank("day")).values_list(
        "credited_date", "deal__game"
    )
)


class Wins:
    """Marks from the first win to today, or beyond: a date can be won before it is today here."""

    def __init__(self, player: Player, now: datetime) -> None:
        self.player, self.first_open = player, open_dates(now)[0]
        self.stored = kept = _CHECKPOINT.one(player=player)
        if kept and kept.last_date >= self.first_open:
            kept = None  # a later request has overtaken this one, which may still win that date
        self.recent = _WINS_AFTER.all(player=player, day=kept.last_date if kept else date.min)
        dates = [today(player.zone, now), *(day for day, _ in self.recent)]
        self.first: date = kept.first_date if kept else min(dates)
        self.last: date = max(dates)
        self.length = self.place_of(self.last) + 1
        self.by_game = self._marks(kept.marks if kept else {})
        self.in_any = won_in_any(self.by_game.values(), self.length)

    def __contains__(self, day: date) -> bool:
        return day >= self.first and self.in_any.startswith(WON, self.place_of(day))

    def place_of(self, day: date) -> int:
        return (day - self.first).days

    def of_game(self, slug: str) -> str:
        return self.by_game.get(slug, UNWON * self.length)

    def keep_checkpoint(self) -> None:
        """Move it to the last closed date that was won. Hold the player's lock since reading."""
        length = self.in_any.rfind(WON, 0, max(0, self.place_of(self.first_open))) + 1
        last = self.first + (length - 1) * DAY
        if self.stored and not length:
            forget_checkpoint(self.player)
        elif length and not (self.stored and self.stored.last_date == last):
            marks = {slug: won[:length] for slug, won in self.by_game.items()}
            dates = {"first_date": self.first, "last_date": last}
            store(Checkpoint(player=self.player, marks=marks, **dates), "player")

    def _marks(self, kept: dict[str, str]) -> dict[str, str]:
        def padded(marks: str = "") -> bytearray:
            return bytearray(marks.ljust(self.length, UNWON).encode())

        games = defaultdict(padded, {slug: padded(marks) for slug, marks in kept.items()})
        for day, slug in self.recent:
            games[slug][self.place_of(day)] = ord(WON)
        return {slug: games[slug].decode() for slug in sorted(games)}


def forget_checkpoint(player: Player) -> None:
    """For whatever takes a win away or brings an old one, under the player's lock."""
    Checkpoint.objects.filter(player=player).delete()
