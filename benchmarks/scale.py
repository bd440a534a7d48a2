"""Boards, streaks and the admin on PostgreSQL, at a hundred thousand results and at a million."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from hashlib import sha256
from importlib.resources import files
from statistics import mean

import click
import psycopg

from benchmarks.hosts import AFRESH, USERNAME, Host, password_hash
from benchmarks.running import print_heading, print_row
from benchmarks.service import Client, scratch_database, serving

SIZES = (100_000, 1_000_000)
DAYS = 1826
FEWEST_RESULTS = 15_000  # the veteran alone has nearly 13,000
TOKEN = "the veteran's token"


def load_results(url: str, results: int) -> None:
    script = (files("benchmarks") / "scale.sql").read_text()
    digest = sha256(TOKEN.encode()).hexdigest()
    figures = {"results": results, "crowd": results // 20, "days": DAYS, "digest": digest}
    figures |= {"host": USERNAME, "hash": password_hash()}
    with psycopg.connect(url, autocommit=True, cursor_factory=psycopg.ClientCursor) as database:
        database.execute(script, figures)
        database.execute("VACUUM ANALYZE")
        stored = database.execute("SELECT count(*) FROM results_result").fetchone()
    if stored != (results,):
        raise click.ClickException(f"{stored} results were loaded, not {results}.")


@contextmanager
def loaded(server_url: str, results: int) -> Iterator[tuple[Client, Host]]:
    """A service with this many results: a player with five years of them, and its host."""
    with scratch_database(server_url) as url, serving("--no-background", DATABASE_URL=url) as port:
        load_results(url, results)
        yield Client(port, TOKEN), Host(port, url)


@click.command()
@click.argument("server_url")
@click.option("--seconds", default=30.0, show_default=True, help="Spent on each request.")
@click.option(
    "--sizes",
    type=click.IntRange(min=FEWEST_RESULTS),
    nargs=2,
    default=SIZES,
    show_default=True,
    help="The results in each database.",
)
def main(server_url: str, seconds: float, sizes: tuple[int, int]) -> None:
    """SERVER_URL is postgres://…, for a role that may create databases."""
    with ExitStack() as stack:
        services = [stack.enter_context(loaded(server_url, size)) for size in sizes]
        veterans, hosts = zip(*services, strict=True)
        strangers = [Client(veteran.port) for veteran in veterans]
        deal_ids = [client.call("daily/today/three-hills")["id"] for client in veterans]
        boards = [f"deals/{deal_id}/leaderboard" for deal_id in deal_ids]
        requests: dict[str, tuple[Sequence[Client], list[str]]] = {
            "A deal's board, first page": (strangers, boards),
            "The caller's rank in it": (veterans, [f"{board}?limit=1" for board in boards]),
            "The day's board, with the caller's rank": (veterans, ["leaderboards/daily/today"] * 2),
            "The streak board, with the caller's rank": (veterans, ["leaderboards/streaks"] * 2),
            "`me/streaks`, with the client's parsing": (veterans, ["me/streaks"] * 2),
            "The admin's first page, counting all its days": (hosts, [AFRESH] * 2),
            "The admin's first page, once they are counted": (hosts, [""] * 2),
        }
        for veteran, board in zip(veterans, boards, strict=True):
            _check_is_ranked(veteran, [board, "leaderboards/daily/today", "leaderboards/streaks"])
        print_heading("Request", *(f"{size:,} results" for size in sizes), "Ratio")
        for name, (clients, routes) in requests.items():
            small, large = _in_turns(clients, routes, seconds)
            print_row(name, f"{small:.1f} ms", f"{large:.1f} ms", f"{large / small:.2f}")


def _check_is_ranked(veteran: Client, boards: list[str]) -> None:
    """An empty board is quick at any size."""
    veteran.connection.close()  # the server drops one that has been idle
    for board in boards:
        if not veteran.call(board)["me"]:
            raise click.ClickException(f"The loaded results are not on {board}.")


def _in_turns(clients: Sequence[Client], routes: list[str], seconds: float) -> list[float]:
    """Mean milliseconds, which unlike a median take in the recounts of a large board."""
    times: list[list[float]] = [[] for _ in clients]
    for client in clients:
        client.connection.close()  # the server drops one that has been idle
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        for client, route, taken in zip(clients, routes, times, strict=True):
            started = time.perf_counter()
            client.call(route)
            taken.append(1000 * (time.perf_counter() - started))
    return [mean(taken) for taken in times]


if __name__ == "__main__":
    main()
