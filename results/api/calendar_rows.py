"""A streak's calendar as JSON text.

Its rows repeat but for their dates, so they are joined from parts that were written before. An
encoder would spend longer on five years of them than the rest of the request takes.
"""

import json
from datetime import date
from functools import lru_cache, partial
from itertools import chain

from results.calendar import is_crowned
from results.record import Record
from results.streaks import STATE_OF, WON


def calendar_json(record: Record, days: int) -> str:
    """The last `days` rows, each as `CalendarDaySerializer` describes it."""
    wins = record.wins
    ordinals = range(wins.first.toordinal(), wins.first.toordinal() + wins.length)[-days:]
    columns = (marks[-days:] for marks in (record.streak.marks, *wins.by_game.values()))
    endings = map(partial(_ending, " ".join(wins.by_game)), *columns)
    rows = "".join(chain.from_iterable(zip(map(_opening, ordinals), endings, strict=True)))
    return f"[{rows.removesuffix(',')}]"


@lru_cache(maxsize=2**14)
def _opening(ordinal: int) -> str:
    return f'{{"date":"{date.fromordinal(ordinal)}",'


@lru_cache(maxsize=2**12)
def _ending(slugs: str, state: str, *marks: str) -> str:
    games = [slug for slug, mark in zip(slugs.split(), marks, strict=True) if mark == WON]
    fields = {"state": STATE_OF[state], "games": games, "crown": is_crowned(games)}
    return f"{json.dumps(fields, separators=(',', ':')).removeprefix('{')},"
