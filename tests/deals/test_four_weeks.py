"""The schedule as it really runs: with the real players, in an installation of its own."""

import sqlite3
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from statistics import fmean

import pytest

from deals.models import opening_of
from games.appraisal import rate
from games.careful import play_carefully
from games.catalog import DAILY_GAMES, GAMES
from games.survey import usable_cores
from tests.processes import pazienza

FIRST_START = "from deals.schedule import deal_open_dates; deal_open_dates()"
SWEEP = "from deals import tasks; tasks.SWEEP_SECONDS = 3600; tasks.sweep({!r})"
DAILIES = """
    SELECT date, deals_deal.game, deck, fair, chance, difficulty, quick_wins
    FROM deals_daily JOIN deals_deal ON deal_id = deals_deal.id ORDER BY date
"""


@pytest.mark.once
@pytest.mark.slow
def test_four_weeks_are_fair_and_mixed(tmp_path):
    def manage(*arguments):
        settings = {"PAZIENZA_DAYS_AHEAD": 26, "PAZIENZA_RESERVE": 0}
        done = pazienza(
            "manage", *arguments, PAZIENZA_HOME=tmp_path, PAZIENZA_SOLVER_NODES=50_000, **settings
        )
        assert done.returncode == 0, done.stderr

    manage("migrate")
    manage("shell", "-c", FIRST_START)
    with ThreadPoolExecutor(usable_cores()) as pool:
        list(pool.map(lambda game: manage("shell", "-c", SWEEP.format(game.slug)), DAILY_GAMES))
    with closing(sqlite3.connect(tmp_path / "pazienza.sqlite3")) as database:
        dailies = database.execute(DAILIES).fetchall()

    dealt, gentle, hard = defaultdict(set), defaultdict(set), defaultdict(set)
    for number, (day, slug, deck, fair, chance, difficulty, quick_wins) in enumerate(dailies):
        game, opening = GAMES[slug], opening_of(slug, deck)
        assert fair
        assert rate(game, opening) == (difficulty, quick_wins)
        if number < 7 or number >= len(dailies) - 7:  # the start's first date, and the sweeps' last
            played = play_carefully(game, opening)
            assert (played.won, played.chance) == (True, chance)
        dealt[day].add(slug)
        if difficulty == "easy" and quick_wins >= 0.25:
            gentle[day].add(slug)
        elif difficulty == "hard":
            hard[day].add(slug)

    every_game = {game.slug for game in DAILY_GAMES}
    assert len(dealt) >= 28
    for day, slugs in dealt.items():
        assert (slugs, len(gentle[day]) >= 2, len(hard[day]) >= 1) == (every_game, True, True), day
    assert set().union(*gentle.values()) == set().union(*hard.values()) == every_game
    weekend = {day for day in dealt if date.fromisoformat(day).weekday() >= 5}
    on_weekdays = fmean(len(hard[day]) for day in dealt.keys() - weekend)
    assert fmean(len(hard[day]) for day in weekend) > on_weekdays
