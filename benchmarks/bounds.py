"""How closely a solve keeps to its limits, and how well a survey uses a second core."""

import json
import os
import signal
import subprocess
import time
from statistics import median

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
from cli.main import INTERRUPTED
from games.catalog import GAMES

SAMPLE = 10  # the deals among which a hard one is sought
SURVEY_ROUNDS = 5
PADDING = " " * 2**17  # more than a pipe holds, so writing waits until the command has started


@click.command()
@games_argument
@click.option("--seconds", default=10.0, show_default=True, help="The budget of the long solve.")
@click.option("--survey-deals", default=6_000, show_default=True)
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
    print_survey_gain(survey_deals)


def print_survey_gain(deals: int) -> None:
    """One worker and two take turns, because the speed of a shared machine drifts."""
    gains, cores_busy = [], []
    for _ in range(SURVEY_ROUNDS):
        (one, _cpu), (two, cpu) = time_survey(deals, 1), time_survey(deals, 2)
        gains.append(one / two)
        cores_busy.append(cpu / two)
    click.echo(
        f"\nA survey with two workers is {median(gains):.2f}× as fast as with one "
        f"({min(gains):.2f}× to {max(gains):.2f}×), and keeps {median(cores_busy):.2f} cores busy."
    )


def hardest_deck(slug: str) -> str:
    decks = decks_of(slug, SAMPLE)
    times = [answer["ms"] for answer in answers(our_command(slug, 0.5, first=False), decks)]
    return decks.splitlines()[times.index(max(times))]


def start(command: list[str], deck: str) -> "subprocess.Popen[str]":
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert process.stdin
    with process.stdin:
        process.stdin.write(deck + PADDING)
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
    lag = time.perf_counter() - sent
    if process.returncode != INTERRUPTED:
        raise click.ClickException(f"The solve ended with {process.returncode}, not by Ctrl-C.")
    return lag * 1000


def time_survey(deals: int, workers: int) -> tuple[float, float]:
    """Seconds by the clock, and seconds of processor time."""
    command = [PAZIENZA, "survey", "marina-golf", f"--deals={deals}", f"--workers={workers}"]
    before = os.times()
    subprocess.run(command, capture_output=True, check=True)
    after = os.times()
    cpu = after.children_user + after.children_system
    return after.elapsed - before.elapsed, cpu - before.children_user - before.children_system


if __name__ == "__main__":
    main()
