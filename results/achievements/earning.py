"""How a player stands with each achievement."""

from collections.abc import Iterator
from typing import NamedTuple

from results.achievements.catalog import ACHIEVEMENTS, EFFORT, Achievement, Kind
from results.achievements.deeds import Deed, StreakHistory, counted_wins, deed_of, games_missing
from results.achievements.history import history_of
from results.record import Record


class Standing(NamedTuple):
    achievement: Achievement
    progress: int  # it is the goal only once that is earned
    deed: Deed | None
    games: list[str] | None = None
    is_next: bool = False

    @property
    def effort_left(self) -> int:
        return (self.achievement.goal - self.progress) * EFFORT[self.achievement.kind]


def achievements_of(record: Record) -> list[Standing]:
    """In the catalog's order. The next is the one that takes the least effort."""
    standings = list(_standings(record))
    unearned = (one for one in standings if not one.deed)
    nearest = min(unearned, key=lambda one: one.effort_left, default=None)
    return [one._replace(is_next=one is nearest) for one in standings]


def _standings(record: Record) -> Iterator[Standing]:
    wins = history_of(record.player)
    counted, streaks = counted_wins(wins), StreakHistory(wins, record.pardons)
    for achievement in ACHIEVEMENTS:
        kind, goal = achievement.kind, achievement.goal
        if kind == Kind.STREAK:
            count, win = record.streak.current, streaks.win_that_reached(goal)
        else:
            count = len(counted[kind])
            win = counted[kind][goal - 1] if count >= goal else None
        if win:
            yield Standing(achievement, goal, deed_of(win, kind))
        else:
            games = games_missing(kind, counted.get(kind, []))
            yield Standing(achievement, min(count, goal - 1), None, games)
