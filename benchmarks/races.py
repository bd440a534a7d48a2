"""What many races at once cost the server, and how old a rival's progress is when it shows.

Each racer behaves as the site's table does. PostgreSQL has to run on this machine.
"""

import json
import random
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import accumulate
from statistics import median, quantiles
from typing import Any, NamedTuple

import click
import psycopg

from benchmarks.cpu import cpu_ms, postgres_process
from benchmarks.running import print_heading, print_row
from benchmarks.service import Client, scratch_database, server_process, serving
from games.catalog import GAMES
from games.decks import parse_deck
from games.engine import deal, replay
from games.view import percent_done

GAME = GAMES["three-hills"]  # its progress never falls
# As in web/static/js/race/table.js and table/saving.js, in seconds.
POLL, SHOWING_MOVE, OTHER_MOVE = 1.0, 0.15, 5.0
THINKING = 1.0, 5.0


class Save(NamedTuple):
    at: float
    moves: list[str]


class Change(NamedTuple):
    at: float
    percent: int


class Racer:
    """Its times are counted from the start of the run."""

    def __init__(self, port: int) -> None:
        client = Client(port).sign_up()
        client.connection.close()
        self.port, self.headers = port, client.headers
        self.race = self.deal = ""
        self.saves: list[Save] = []
        self.changes: list[Change] = []
        self.ages: list[float] = []
        self.requests = 0

    def call(self, method: str, route: str, body: object = None) -> Any:
        with self._connection() as connection:
            return self._send(connection, method, route, body)[0]

    def plan(self, line: list[str], percents: list[int], chance: random.Random) -> None:
        """All but the winning move, so that every race runs to the end of the benchmark."""
        moments = list(accumulate(chance.uniform(*THINKING) for _ in line[:-1]))
        due = float("inf")
        for made, at in enumerate(moments):
            if due <= at:
                self.saves.append(Save(due, line[:made]))
                due = float("inf")
            shows = percents[made + 1] != percents[made]
            if shows:
                self.changes.append(Change(at, percents[made + 1]))
            due = min(due, at + (SHOWING_MOVE if shows else OTHER_MOVE))
        self.saves.append(Save(due, line[:-1]))

    def play(self, start: float, seconds: int) -> None:
        with self._connection() as connection:
            for at, moves in (save for save in self.saves if save.at < seconds):
                time.sleep(max(0, start + at - time.monotonic()))
                self._send(connection, "PUT", f"deals/{self.deal}/progress", {"moves": moves})

    def watch(self, field: list["Racer"], start: float, seconds: int) -> None:
        unseen = [deque(() if one is self else one.changes) for one in field]
        etag = ""
        time.sleep(max(0, start + random.uniform(0, POLL) - time.monotonic()))
        with self._connection() as connection:
            while time.monotonic() < start + seconds:
                race, etag = self._send(connection, "GET", self.race, etag=etag)
                now = time.monotonic() - start
                for changes, lane in zip(unseen, race["racers"] if race else [], strict=False):
                    while changes and changes[0].percent <= lane["percent"]:
                        self.ages.append(now - changes.popleft().at)
                time.sleep(POLL)
        # What never showed is at least this old.
        waits = (seconds - change.at for changes in unseen for change in changes)
        self.ages += [wait for wait in waits if wait > 2 * POLL + SHOWING_MOVE]

    def _connection(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=60))

    def _send(
        self,
        connection: HTTPConnection,
        method: str,
        route: str,
        body: object = None,
        etag: str = "",
    ) -> tuple[Any, str]:
        headers = self.headers | {"If-None-Match": etag}
        connection.request(method, f"/api/v1/{route}", json.dumps(body) if body else None, headers)
        response = connection.getresponse()
        content = json.loads(response.read() or "null")
        if response.status >= 400:
            raise click.ClickException(f"{route}: {content['detail']}")
        self.requests += 1
        return content, response.getheader("ETag", "")


def begin_races(port: int, database_url: str, races: int, size: int) -> Iterator[list[Racer]]:
    fields = [[Racer(port) for _ in range(size)] for _ in range(races)]
    for host, *guests in fields:
        route = "races/" + host.call("POST", "races", {"game": GAME.slug})["id"]
        for racer in host, *guests:
            racer.race = route
            racer.call("PUT", f"{route}/seat")
        host.call("POST", f"{route}/start")
    chance = random.Random(1)
    with psycopg.connect(database_url, autocommit=True) as database:
        for field in fields:
            while not (deal_id := field[0].call("GET", field[0].race)["deal"]):
                time.sleep(0.2)
            query = "SELECT deck, line FROM deals_deal WHERE id = %s"
            [(deck, line)] = database.execute(query, [deal_id])
            percents = percents_along(deck, line.split())
            for racer in field:
                racer.deal, racer.requests = deal_id, 0
                racer.plan(line.split(), percents, chance)
            yield field


def percents_along(deck: str, line: list[str]) -> list[int]:
    opening = deal(GAME, parse_deck(GAME, deck))
    positions = accumulate(line, lambda table, move: replay(GAME, table, [move]), initial=opening)
    return [percent_done(GAME, opening, position) for position in positions]


def run(fields: list[list[Racer]], seconds: int) -> None:
    start = time.monotonic()
    with ThreadPoolExecutor(2 * sum(map(len, fields))) as pool:
        jobs = [pool.submit(one.watch, field, start, seconds) for field in fields for one in field]
        jobs += [pool.submit(one.play, start, seconds) for field in fields for one in field]
    for job in jobs:
        job.result()


@click.command()
@click.argument("server_url")
@click.option("--races", "counts", multiple=True, default=[5, 100], help="At once, in one row.")
@click.option("--racers", "size", default=2, type=click.IntRange(2, 8), show_default=True)
@click.option("--seconds", default=60, type=click.IntRange(10, 90), show_default=True)
def main(server_url: str, counts: list[int], size: int, seconds: int) -> None:
    """SERVER_URL is postgres://…, for a role that may create databases."""
    postgres, first_age = postgres_process(server_url), 0.0
    titles = ["Requests a second", "Web", "Database", "Median age", "99th percentile", "Oldest"]
    print_heading("Races", *titles, "Median against the first")
    with (
        scratch_database(server_url) as url,
        serving("--no-background", "--workers=2", DATABASE_URL=url) as port,
    ):
        processes = server_process(port), postgres
        for count in counts:
            fields = list(begin_races(port, url, count, size))
            before = list(map(cpu_ms, processes))
            run(fields, seconds)
            spent = (cpu_ms(one) - then for one, then in zip(processes, before, strict=True))
            cores = [f"{milliseconds / 1000 / seconds:.2f} cores" for milliseconds in spent]
            racers = [racer for field in fields for racer in field]
            ages = [age for racer in racers for age in racer.ages]
            first_age = first_age or median(ages)
            spread = median(ages), quantiles(ages, n=100, method="inclusive")[-1], max(ages)
            rate = round(sum(racer.requests for racer in racers) / seconds)
            ratio = f"{median(ages) / first_age:.2f}×"
            print_row(count, rate, *cores, *(f"{age:.2f} s" for age in spread), ratio)


if __name__ == "__main__":
    main()
