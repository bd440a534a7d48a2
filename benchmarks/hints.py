"""Times hints as a client meets them: over HTTP, on positions that a careless player reaches."""

import random
import time
from collections import Counter
from statistics import median, quantiles

import click

from benchmarks.running import games_argument, print_heading, print_row
from benchmarks.service import Client, serving
from games.catalog import GAMES


def stray(client: Client, route: str, line: list[str], chance: random.Random) -> list[str]:
    """Part of the solution, and then from one to ten moves at random."""
    moves = line[: chance.randrange(len(line))]
    for _ in range(chance.randint(1, 10)):
        if legal := client.call(f"{route}/position", {"moves": moves})["legal_moves"]:
            moves.append(chance.choice(legal))
    return moves


@click.command()
@games_argument
@click.option("--hints", type=click.IntRange(min=2), default=200, show_default=True)
def main(slugs: tuple[str, ...], hints: int) -> None:
    """Print the time of a hint, and how often the answer is yes, no and unknown."""
    print_heading("Game", "Median", "99th percentile", "Longest", "Yes", "No", "Unknown")
    with serving("--no-background") as port:
        for slug in slugs or GAMES:
            client, chance = Client(port).sign_up(), random.Random(slug)
            deals = client.call(f"games/{slug}/numbered")["results"]
            times, verdicts = [], Counter[str]()
            for _ in range(hints):
                route = f"deals/{chance.choice(deals)['id']}"
                moves = stray(client, route, client.call(f"{route}/solution")["moves"], chance)
                started = time.perf_counter()
                verdicts[client.call(f"{route}/hint", {"moves": moves})["winnable"]] += 1
                times.append(1000 * (time.perf_counter() - started))
            figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
            shares = (f"{verdicts[word] / hints:.0%}" for word in ("yes", "no", "unknown"))
            print_row(GAMES[slug].name, *(f"{ms:.0f} ms" for ms in figures), *shares)


if __name__ == "__main__":
    main()
