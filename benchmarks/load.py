"""Requests a second on PostgreSQL, beside a stock DRF view on the same server. Needs wrk."""

import json
import os
import signal
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
import psycopg

from benchmarks.running import print_heading, print_row
from benchmarks.service import Client, scratch_database, server_process, serving

FASTEST_WINS = 1000  # a second; each first win takes a player of its own
GUESTS = """
    INSERT INTO accounts_player (id, password, timezone, email, listed, name_hidden, is_active,
        is_staff, is_superuser, created_at)
    SELECT n, '!', 'UTC', '', true, false, true, false, false, now() FROM generate_series(1, %s) n;
    INSERT INTO accounts_token (id, player_id, digest, device, created_at)
    SELECT id, id, encode(sha256(('load-' || id)::bytea), 'hex'), '', now() FROM accounts_player;
    ANALYZE
"""


class Load(NamedTuple):
    route: str
    body: str = ""
    signed_in: bool = False


class Bench:
    def __init__(self, port: int, database_url: str, seconds: int, runs: int) -> None:
        self.port, self.seconds = port, seconds
        self.first_players = count(0, FASTEST_WINS * seconds)
        deal = Client(port).call("daily/today/seven-alleys")
        with psycopg.connect(database_url, cursor_factory=psycopg.ClientCursor) as database:
            database.execute(GUESTS, [FASTEST_WINS * seconds * runs])
            [(line,)] = database.execute("SELECT line FROM deals_deal WHERE id = %s", [deal["id"]])
        moves, route = line.split(), f"deals/{deal['id']}"
        self.loads = {
            "The stock view": Load("stock"),
            "`GET daily`": Load("daily"),
            "`POST position`": Load(
                f"{route}/position", json.dumps({"moves": moves[: len(moves) // 2]})
            ),
            "`POST results`": Load(
                f"{route}/results", json.dumps({"moves": moves}), signed_in=True
            ),
        }

    def rate(self, load: Load) -> float:
        script = str(Path(__file__).with_suffix(".lua"))
        command = ["wrk", "-t1", "-c8", f"-d{self.seconds}", "--timeout=20", "-s", script]
        command += [f"http://127.0.0.1:{self.port}/api/v1/{load.route}", "--"]
        command += ["POST" if load.body else "GET", load.body]
        command += [str(next(self.first_players))] if load.signed_in else []
        requests, seconds, failed = map(float, subprocess.check_output(command).split()[-3:])
        if failed or not requests:
            raise click.ClickException(
                f"{load.route}: {requests:.0f} answers, {failed:.0f} failures."
            )
        return requests / seconds


def children_of_server(port: int, named: str) -> list[int]:
    command = ["pgrep", "-P", str(server_process(port)), "-f", named]
    return list(map(int, subprocess.check_output(command).split()))


@contextmanager
def paused(process: int) -> Iterator[None]:
    os.kill(process, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(process, signal.SIGCONT)


def compare(bench: Bench, rounds: int) -> None:
    [solver] = children_of_server(bench.port, "cli.serving.background")
    idle, busy = defaultdict(list), defaultdict(list)
    for _ in range(rounds):
        for name, load in bench.loads.items():
            with paused(solver):
                idle[name].append(bench.rate(load))
            busy[name].append(bench.rate(load))
    print_heading("Request", "A second", "Against the stock view", "While solving")
    for name, rates in idle.items():
        against = median(a / b for a, b in zip(rates, idle["The stock view"], strict=True))
        kept = median(a / b for a, b in zip(busy[name], rates, strict=True))
        print_row(name, f"{median(rates):,.0f}", f"{against:.2f}×", f"{kept:.0%}")


def soak(bench: Bench, minutes: int) -> None:
    workers = ",".join(map(str, children_of_server(bench.port, "serve")))
    print_heading("Minute", "Largest worker")
    started = time.monotonic()
    for minute in range(1, minutes + 1):
        while time.monotonic() < started + 60 * minute:
            for load in bench.loads.values():
                bench.rate(load)
        kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", workers]).split()
        print_row(minute, f"{max(map(int, kilobytes)) / 1024:.0f} MB")


@click.command()
@click.argument("server_url")
@click.option("--seconds", default=3, show_default=True, help="For one request in one round.")
@click.option("--rounds", default=5, show_default=True)
@click.option("--soak", "minutes", default=0, help="Instead, watch memory for this many minutes.")
def main(server_url: str, seconds: int, rounds: int, minutes: int) -> None:
    """SERVER_URL is postgres://…, for a role that may create databases."""
    variables = {
        "DJANGO_SETTINGS_MODULE": "benchmarks.stock",
        "PYTHONPATH": str(Path(__file__).parents[1]),
        "PAZIENZA_RESERVE": "5" if minutes else "1000000",  # a reserve that is never full
    }
    runs = minutes * (15 // seconds + 1) or 2 * rounds
    with (
        scratch_database(server_url) as url,
        serving("--workers=2", DATABASE_URL=url, **variables) as port,
    ):
        bench = Bench(port, url, seconds, runs)
        soak(bench, minutes) if minutes else compare(bench, rounds)


if __name__ == "__main__":
    main()
