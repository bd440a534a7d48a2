"""The background tasks and the order of their turns, the same with and without Redis."""

import time
from collections.abc import Iterable
from typing import NamedTuple

from games.catalog import GAMES


class Entry(NamedTuple):
    """A task that looks for its own work, so that one late run does for any number of missed."""

    name: str
    task: str
    seconds: int
    args: tuple[str, ...] = ()
    prompt: bool = False  # someone is waiting for it, and its turns are short


TIMETABLE = [
    Entry("send mail", "accounts.tasks.send_mail", 2, prompt=True),
    Entry("curate", "curation.tasks.curate", 2),
    *(Entry(f"sweep {slug}", "deals.tasks.sweep", 15, (slug,)) for slug in GAMES),
    Entry("recount streaks", "results.tasks.recount_streaks", 15),
    Entry("recount over par", "results.tasks.recount_over_par", 300),
    Entry("send reminders", "results.tasks.send_reminders", 15),
    Entry("end races", "contests.tasks.end_races", 300),
    Entry("take stock", "operations.tasks.take_stock", 300),
    Entry("clear leftovers", "accounts.tasks.clear_leftovers", 3600),
    Entry("clear unplayed deals", "results.tasks.clear_unplayed_deals", 3600),
    Entry("clear empty clubs", "clubs.tasks.clear_empty_clubs", 3600),
]


class Rota:
    """Whose turn it is: the longest overdue, except that prompt entries get every other turn.

    No entry outranks another for good, so none starves. All are due at the start.
    """

    def __init__(self, entries: Iterable[Entry] = TIMETABLE) -> None:
        self.due = dict.fromkeys(entries, time.monotonic())
        self.last_was_prompt = False

    def seconds_to_wait(self) -> float:
        return max(0.0, min(self.due.values()) - time.monotonic())

    def take_turn(self) -> Entry:
        now = time.monotonic()
        entry = min(
            self.due,
            key=lambda e: (self.due[e] > now, e.prompt == self.last_was_prompt, self.due[e]),
        )
        self.due[entry], self.last_was_prompt = now + entry.seconds, entry.prompt
        return entry
