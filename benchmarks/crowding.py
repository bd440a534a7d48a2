"""Times one player's moves while others flood the server with the longest lists that it takes."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median, quantiles
from threading import Event

import click

from benchmarks.running import print_heading, print_row
from benchmarks.service import Client, serving

IDLE_PASS = [*["draw"] * 24, "redeal"]  # through Klondike's stock
PAUSE = 0.05  # seconds between the player's moves

# The method, the route, how many moves, and whether each connection is a player of its own.
FLOODS = [
    ("POST", "position", 5000, False),
    ("POST", "position", 1000, False),
    ("POST", "position", 5000, True),
    ("PUT", "progress", 5000, True),
    ("POST", "results", 5000, True),
    ("POST", "hint", 4700, True),
    ("POST", "review", 4700, True),
]


def time_moves(port: int, deal: str, seconds: float) -> list[float]:
    """Milliseconds for each move of a real game, asked for as the site does."""
    player = Client(port).sign_up()
    line = player.call(f"{deal}/solution")["moves"]
    times: list[float] = []
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        started = time.perf_counter()
        player.call(f"{deal}/position", {"moves": line[: len(times) % len(line)], "ahead": True})
        times.append(1000 * (time.perf_counter() - started))
        time.sleep(PAUSE)
    return times


@contextmanager
def flooding(clients: list[Client], method: str, route: str, moves: int) -> Iterator[Counter[int]]:
    """Each client sends again as soon as it is answered. Yields the count of each status."""
    body = json.dumps({"moves": (IDLE_PASS * moves)[:moves]}).encode()
    statuses, over = Counter[int](), Event()

    def keep_sending(client: Client) -> None:
        while not over.is_set():
            client.connection.request(method, f"/api/v1/{route}", body, client.headers)
            with client.connection.getresponse() as response:
                response.read()
                statuses[response.status] += 1

    with ThreadPoolExecutor(len(clients)) as pool:
        senders = [pool.submit(keep_sending, client) for client in clients]
        try:
            yield statuses
        finally:
            over.set()
    for sender in senders:
        sender.result()


@click.command()
@click.option("--connections", type=click.IntRange(1, 100), default=24, show_default=True)
@click.option("--seconds", type=click.FloatRange(0.5, 60), default=8, show_default=True)
def main(connections: int, seconds: float) -> None:
    """Print the median time of a move, on a quiet server and under each flood."""
    print_heading("Flood", "Quiet", "Flooded", "Ratio", "95th percentile", "Flood refused")
    with serving("--no-background", "--workers=2", PAZIENZA_THROTTLE="on") as port:
        deal = f"deals/{Client(port).call('games/klondike/numbered/1')['id']}"
        for method, route, moves, has_tokens in FLOODS:
            clients = [Client(port) for _ in range(connections)]
            quiet = median(time_moves(port, deal, seconds))
            for client in clients if has_tokens else []:
                client.sign_up()
            with flooding(clients, method, f"{deal}/{route}", moves) as statuses:
                times = time_moves(port, deal, seconds)
            print_row(
                f"`{route}`, {moves:,} moves, {'a token each' if has_tokens else 'no token'}",
                *(f"{ms:.0f} ms" for ms in (quiet, median(times))),
                f"{median(times) / quiet:.1f}",
                f"{quantiles(times, n=20, method='inclusive')[-1]:.0f} ms",
                f"{statuses[429] / statuses.total():.0%}",
            )


if __name__ == "__main__":
    main()
