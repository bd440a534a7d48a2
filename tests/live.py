"""Playing against a real server, and looking at what it has dealt."""

import sqlite3
from contextlib import closing

from django.db.models import Count
from django.utils import timezone

from deals.models import Daily
from deals.schedule import dates_to_prepare, missing_dailies
from games.catalog import GAMES
from games.decks import parse_deck
from games.engine import deal
from games.solvers import solve
from tests.clients import QUICK_GAME


def winning_moves(served):
    game = GAMES[served["game"]]
    line = solve(game, deal(game, parse_deck(game, " ".join(served["deck"])))).line
    return {"moves": [str(move) for move in line]}


def todays_win(service):
    deal = service.call(f"/api/v1/daily/today/{QUICK_GAME}")[1]
    return "POST", f"deals/{deal['id']}/results", winning_moves(deal)


def assert_seven_wins_and_a_streak(service):
    output = service.run_example_client()
    assert output.count("won in") == 7
    assert output.endswith("Streak: 1\n")


def is_fully_scheduled():
    return not missing_dailies(dates_to_prepare(timezone.now()))


def has_one_daily_a_game():
    per_date = Daily.objects.values("date").annotate(
        games=Count("game", distinct=True), n=Count("pk")
    )
    return {(row["games"], row["n"]) for row in per_date} == {(7, 7)}


def solvers_line(site, deal_id):
    """Straight from the database of a server that has its own."""
    with closing(sqlite3.connect(site.log.with_name("pazienza.sqlite3"))) as database:
        query = "SELECT line FROM deals_deal WHERE id = ?"
        return database.execute(query, [deal_id]).fetchone()[0].split()
