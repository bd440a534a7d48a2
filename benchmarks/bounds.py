"""How closely a solve keeps to its limits, and how well a survey uses a second core."""

import json
import os
import signal
import subprocess
import time

import click

from benchmarks.running import (
    PAZIENZA,
    answers,
    decks_of,
    games_argument,
    our_command,
    print_heading,
    print_row,
)
from games.catalog import GAMES

SAMPLE = 10  # the deals among which a hard one is sought


@click.command()
@games_argument
@click.option("--seconds", default=10.0, show_default=True, help="The budget of the long solve.")
@click.option("--survey-deals", default=20_000, show_default=True)
def main(slugs: tuple[str, ...], seconds: float, survey_deals: int) -> None:
    """Give each game's hardest sampled deal a long budget, then interrupt it halfway."""
    print_heading("Game", "Searched for, ms", "Peak MB", "Exit after Ctrl-C, ms")
    for slug in slugs or GAMES:
        deck = hardest_deck(slug)
        command = our_command(slug, seconds, first=False)
        ms, megabytes = solve_to_the_end(command, deck)
        lag = (
            f"{interrupt(command, deck, ms / 2000):.0f}" if ms > 2000 else "too quick to interrupt"
        )
        print_row(GAMES[slug].name, f"{ms:,.0f}", megabytes, lag)
    one, two = (survey_seconds(survey_deals, workers) for workers in (1, 2))
    click.echo(f"\nSurvey: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f}× as fast.")


def hardest_deck(slug: str) -> str:
    decks = decks_of(slug, SAMPLE)
    times = [answer["ms"] for answer in answers(our_command(slug, 0.5, first=False), decks)]
    return decks.splitlines()[times.index(max(times))]


def start(command: list[str], deck: str) -> "subprocess.Popen[str]":
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert process.stdin
    with process.stdin:
        process.stdin.write(deck)
    return process


def solve_to_the_end(command: list[str], deck: str) -> tuple[float, int]:
    """The search's time, and the peak memory of its whole process."""
    with start(command, deck) as process:
        assert process.stdout
        answer = json.load(process.stdout)
        *_, usage = os.wait4(process.pid, 0)
    return answer["ms"], usage.ru_maxrss // 1024


def interrupt(command: list[str], deck: str, after: float) -> float:
    with start(command, deck) as process:
        time.sleep(after)
        process.send_signal(signal.SIGINT)
        sent = time.perf_counter()
    return (time.perf_counter() - sent) * 1000


def survey_seconds(deals: int, workers: int) -> float:
    command = [PAZIENZA, "survey", "marina-golf", f"--deals={deals}", f"--workers={workers}"]
    started = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - started


if __name__ == "__main__":
    main()
