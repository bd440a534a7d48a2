"""What five years of wins add to a request, beside a new player on the same server."""

import json
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

import click
import psycopg

from benchmarks.running import print_heading, print_row
from benchmarks.scale import DAYS, SIZES, TOKEN, load_results
from benchmarks.service import Client, scratch_database, serving

SAVED_GAMES = """
    UPDATE results_attempt begun SET moves = win.moves, percent = 90, version = 1,
        saved_at = win.created_at
    FROM results_result win WHERE (win.player_id, win.deal_id) = (begun.player_id, begun.deal_id);
    ANALYZE
"""


class Request(NamedTuple):
    route: str
    body: bytes | None = None
    before: Callable[[], object] = lambda: None


def milliseconds(client: Client, request: Request) -> float:
    """Until the last byte has come. The client's own parsing is no cost of the server's."""
    request.before()
    started = time.perf_counter()
    status, _ = client.send(request.route, request.body)
    taken = 1000 * (time.perf_counter() - started)
    if status != (201 if request.body else 200):
        raise click.ClickException(f"{request.route} answered {status}.")
    return taken


@click.command()
@click.argument("server_url")
@click.option("--rounds", default=500, show_default=True)
def main(server_url: str, rounds: int) -> None:
    """SERVER_URL is postgres://…, for a role that may create databases."""
    with (
        scratch_database(server_url) as url,
        serving("--no-background", "--workers=1", DATABASE_URL=url) as port,
        psycopg.connect(url, autocommit=True, cursor_factory=psycopg.ClientCursor) as database,
    ):
        load_results(url, SIZES[0])
        database.execute(SAVED_GAMES)
        players = [Client(port).sign_up(), Client(port, TOKEN)]
        deal = [players[0].call("daily/today/seven-alleys")["id"]]
        [(line,)] = database.execute("SELECT line FROM deals_deal WHERE id = %s", deal)
        database.execute("DELETE FROM results_attempt WHERE deal_id = %s", deal)
        requests = {
            "`POST results`": Request(
                f"deals/{deal[0]}/results",
                json.dumps({"moves": line.split()}).encode(),
                lambda: database.execute("DELETE FROM results_result WHERE deal_id = %s", deal),
            ),
            "`GET me/streaks?days=9`": Request("me/streaks?days=9"),
            "`GET me/streaks`": Request("me/streaks"),
            "`GET me/progress`": Request("me/progress"),
            "`GET me/achievements`": Request("me/achievements"),
        }
        if players[1].call("me/streaks")["current"] <= DAYS:
            raise click.ClickException("The veteran lacks the streak that was loaded.")
        print_heading("Request", "New player", "Five years", "Ratio")
        for name, request in requests.items():
            times = [[milliseconds(one, request) for one in players] for _ in range(rounds)]
            new, veteran = map(median, zip(*times, strict=True))
            print_row(name, f"{new:.1f} ms", f"{veteran:.1f} ms", f"{veteran / new:.2f}")


if __name__ == "__main__":
    main()
