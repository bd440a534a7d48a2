"""How long a new installation takes to serve today's deals."""

import time
from datetime import UTC, datetime
from statistics import median
from typing import NamedTuple

import click

from benchmarks.browsing import beside_option
from benchmarks.running import PAZIENZA, print_heading, print_row
from benchmarks.service import Client, listening, wait_for_deals


class Start(NamedTuple):
    """In seconds from the command."""

    listening: float
    dealt: float
    fair_deals: int


def first_start(program: str) -> Start:
    today, began = datetime.now(UTC).date(), time.monotonic()
    with listening(program=program) as port:
        listened = time.monotonic()
        wait_for_deals(port, today)
        dealt = time.monotonic()
        deals = Client(port).call(f"daily/{today}")["deals"]
    return Start(listened - began, dealt - began, sum(bool(deal.get("fair")) for deal in deals))


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(min=1), default=9, show_default=True)
@beside_option
def main(rounds: int, beside: str | None) -> None:
    programs = {"this": PAZIENZA} | ({"beside": beside} if beside else {})
    starts: dict[str, list[Start]] = {name: [] for name in programs}
    for _ in range(rounds):
        for name, program in programs.items():
            starts[name].append(first_start(program))

    print_heading("Version", "Listening, median", "Today's deals, median", "Slowest", "Fair a day")
    dealt = {name: [start.dealt for start in some] for name, some in starts.items()}
    for name, some in starts.items():
        times = median(start.listening for start in some), median(dealt[name]), max(dealt[name])
        fewest_fair = min(start.fair_deals for start in some)
        print_row(name, *(f"{seconds:.1f} s" for seconds in times), fewest_fair)
    if beside:
        ratio = median(dealt["this"]) / median(dealt["beside"])
        click.echo(f"\nToday's deals take {ratio:.2f} times as long as beside.")


if __name__ == "__main__":
    main()
