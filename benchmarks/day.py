"""What a player's day of three wins costs the server, by the requests that the site really makes.

It reads /proc, so PostgreSQL has to run on this machine.
"""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

import click
import psycopg
from playwright.sync_api import Page

from benchmarks.browsing import beside_option, make_move, phone, sit_down
from benchmarks.cpu import cpu_ms, postgres_process
from benchmarks.recording import Exchange, recording, replay
from benchmarks.running import PAZIENZA, print_heading, print_row
from benchmarks.service import Client, scratch_database, server_process, serving
from games.catalog import DAILY_GAMES

SLUGS = ["three-hills", "pyramid-thirteen", "seven-alleys"]
DAILIES = [game.slug for game in DAILY_GAMES]
ZONE = "Pacific/Honolulu"  # its tomorrow has always opened, so the site always fetches that too
THINKING_MS = 3000
PEAK = 3  # times the mean
FORGET_TOMORROW = """today => {
    for (const [key, text] of Object.entries(localStorage)) {
        if (JSON.parse(text)?.deal?.date > today) localStorage.removeItem(key);
    }
}"""


class Site(NamedTuple):
    name: str
    port: int
    day: list[Exchange]


def record_day(port: int, database_url: str, slugs: Sequence[str]) -> list[Exchange]:
    """Of a regular, who has played these games before, and looks at Today between them."""
    heard: list[Exchange] = []
    day = Client(port).call(f"daily?tz={ZONE}")
    with psycopg.connect(database_url) as database:
        lines: dict[str, str] = dict(database.execute("SELECT id, line FROM deals_deal").fetchall())
    with recording(port, heard) as proxy, phone(proxy, new_token(port), ZONE) as page:
        page.clock.install()
        for slug in slugs:
            sit_down(page, f"/play/{slug}/1")
            make_move(page, "draw")
            look_at_today(page, heard)
        page.evaluate(FORGET_TOMORROW, day["date"])
        heard.clear()
        look_at_today(page, heard)
        for deal in (deal for deal in day["deals"] if deal["game"] in slugs):
            sit_down(page, f"/play/{deal['id']}")
            for move in lines[deal["id"]].split():
                page.clock.fast_forward(THINKING_MS)
                make_move(page, move)
            page.get_by_text("Rank of").wait_for()
            wait_for_quiet(page, heard)
            look_at_today(page, heard)
    return heard


def look_at_today(page: Page, heard: list[Exchange]) -> None:
    page.goto("/")
    wait_for_quiet(page, heard)


def wait_for_quiet(page: Page, heard: list[Exchange]) -> None:
    count = -1
    while count < len(heard):
        count = len(heard)
        page.wait_for_timeout(2500)  # a browser looks for a new worker a while after a page


def new_token(port: int) -> str:
    return str(Client(port).call("players", {"timezone": ZONE})["token"])


def cost_of(site: Site, postgres: int, players: int) -> tuple[float, float]:
    """The web workers' and the database's milliseconds for one player."""
    tokens, server = [new_token(site.port) for _ in range(players)], server_process(site.port)
    web, database = cpu_ms(server), cpu_ms(postgres)
    for token in tokens:
        replay(site.port, site.day, token)
    return (cpu_ms(server) - web) / players, (cpu_ms(postgres) - database) / players


def report(sites: list[Site], postgres: int, players: int, rounds: int) -> None:
    measured = [[cost_of(site, postgres, players) for site in sites] for _ in range(rounds + 1)][1:]
    print_heading("Release", "Requests", "Web", "Database", "Against the last", "Cores a million")
    for index, site in enumerate(sites):
        web, database = map(median, zip(*(costs[index] for costs in measured), strict=True))
        ratio = median(sum(costs[index]) / sum(costs[-1]) for costs in measured)
        cores = PEAK * (web + database) * 1000 / 86_400
        cells = [f"{web:.0f} ms", f"{database:.0f} ms", f"{ratio:.3f}×", f"{cores:.1f}"]
        print_row(site.name, len(site.day), *cells)
    for site in sites:
        kinds = Counter(
            f"{e.method} {re.sub('[0-9a-f]{12,}|[?].*', '…', e.path)}" for e in site.day
        )
        click.echo(f"\n{site.name}: " + ", ".join(f"{n} {kind}" for kind, n in kinds.most_common()))


@click.command()
@click.argument("server_url")
@beside_option
@click.option("--game", "slugs", multiple=True, type=click.Choice(DAILIES), default=SLUGS)
@click.option("--players", default=10, show_default=True, help="In one round.")
@click.option("--rounds", default=5, show_default=True)
def main(
    server_url: str, beside: str | None, slugs: Sequence[str], players: int, rounds: int
) -> None:
    """SERVER_URL is postgres://…, for a role that may create databases."""
    postgres = postgres_process(server_url)
    programs = {"This one": PAZIENZA} | ({"The other": beside} if beside else {})
    with ExitStack() as stack:
        # The earlier release deals, and the later one opens a copy, so both have the same deals.
        dealt = stack.enter_context(scratch_database(server_url))
        with serving("--no-background", program=beside or PAZIENZA, DATABASE_URL=dealt):
            pass
        sites = []
        for name, program in programs.items():
            url = stack.enter_context(scratch_database(server_url, copy_of=dealt))
            options = ["--no-background", "--workers=2"]
            port = stack.enter_context(serving(*options, program=program, DATABASE_URL=url))
            sites.append(Site(name, port, record_day(port, url, slugs)))
        report(sites, postgres, players, rounds)


if __name__ == "__main__":
    main()
