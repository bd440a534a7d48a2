"""Our solvers beside the best published ones, on the same decks and in one run."""

import shlex
import shutil
from statistics import mean
from typing import NamedTuple

import click

from benchmarks.running import (
    Answer,
    answers,
    deals_option,
    decks_of,
    games_argument,
    our_command,
    print_heading,
    print_row,
)
from games.catalog import GAMES

SHORT_RUN_MS, SHORT_RUN_ROUNDS = 2000, 5


class Row(NamedTuple):
    slug: str
    first: bool  # any win, rather than a proven par
    peer: str = ""  # an outside solver, or the slug of another of our games

    @property
    def seconds(self) -> float:
        return 2 if self.first else 60


ROWS = [
    Row("hillside-steps", False, "black-hole-solitaire"),
    Row("marina-golf", False, "black-hole-solitaire"),
    Row("three-hills", False, "solitaire-player"),
    Row("pyramid-thirteen", False, "solitaire-player"),
    Row("volcano-eleven", False, "pyramid-thirteen"),
    Row("seven-alleys", True, "solvitaire"),
    Row("two-balconies", True, "solvitaire"),
    Row("two-balconies", True, "fc-solve"),
    Row("klondike", True, "lonelybot"),
    Row("klondike-three", True, "lonelybot"),
    Row("spider-one", True),
    Row("spider-two", True),
    Row("spider-four", True),
]
PEERS = sorted({row.peer for row in ROWS} - {"", *GAMES})


class Run(NamedTuple):
    command: list[str]
    decks: str


def read_peer(text: str) -> tuple[str, str]:
    name, _, command = text.partition("=")
    if name not in PEERS or not command.strip():
        raise ValueError(f"write NAME=COMMAND, where NAME is one of {', '.join(PEERS)}")
    return name, command


@click.command()
@games_argument
@deals_option
@click.option("--peer", "peers", type=read_peer, multiple=True, metavar="NAME=COMMAND")
def main(slugs: tuple[str, ...], deals: int, peers: tuple[tuple[str, str], ...]) -> None:
    """Print the mean search time of each solver, and how it compares with its peer.

    A peer's COMMAND may hold {game} and {seconds}. It reads a deck from each line of its input,
    and writes a line like {"winnable": true, "ms": 1.5} for each, timed by its own clock.
    """
    print_heading(
        "Game", "Finds", "Won", "Undecided", "Mean ms", "Slowest ms",
        "Peer", "Its mean ms", "Times faster",
    )  # fmt: skip
    for row in ROWS:
        if not slugs or row.slug in slugs:
            print_row(*measure(row, dict(peers), deals))


def measure(row: Row, peers: dict[str, str], deals: int) -> list[object]:
    run = our_run(row.slug, row, deals)
    if rival := peer_run(row, peers, deals):
        ours, theirs = median_rounds(run, rival)
        return [*describe(row, ours), *compare(row, ours, theirs)]
    [ours] = median_rounds(run)
    return [*describe(row, ours), row.peer or "none", "absent" if row.peer else "", ""]


def our_run(slug: str, row: Row, deals: int) -> Run:
    return Run(our_command(slug, row.seconds, first=row.first), decks_of(slug, deals))


def peer_run(row: Row, peers: dict[str, str], deals: int) -> Run | None:
    if row.peer in GAMES:
        return our_run(row.peer, row, deals)
    filled = peers.get(row.peer, "").replace("{game}", row.slug)
    command = shlex.split(filled.replace("{seconds}", str(row.seconds)))
    return Run(command, decks_of(row.slug, deals)) if command and shutil.which(command[0]) else None


def median_rounds(*runs: Run) -> list[list[Answer]]:
    """A short run is at the mercy of the machine, so it is repeated, in turn with the other side.

    Taking the best round would flatter the faster side, since a long run has only one.
    """
    sides: list[list[list[Answer]]] = [[] for _ in runs]
    for _ in range(SHORT_RUN_ROUNDS):
        for run, rounds in zip(runs, sides, strict=True):
            if not rounds or sum(answer["ms"] for answer in rounds[0]) < SHORT_RUN_MS:
                rounds.append(answers(*run))
    return [sorted(rounds, key=mean_ms)[len(rounds) // 2] for rounds in sides]


def describe(row: Row, ours: list[Answer]) -> list[object]:
    verdicts = [answer["winnable"] for answer in ours]
    proven = all(answer["par_proven"] for answer in ours if answer["winnable"])
    proven = proven and True in verdicts and None not in verdicts
    finds = "a win" if row.first else "proven par" if proven else "par, NOT ALWAYS PROVEN"
    times = mean_ms(ours), max(answer["ms"] for answer in ours)
    return [
        GAMES[row.slug].name,
        finds,
        verdicts.count(True),
        verdicts.count(None),
        *map(figure, times),
    ]


def compare(row: Row, ours: list[Answer], theirs: list[Answer]) -> list[str]:
    if row.peer in GAMES:
        name = f"our {GAMES[row.peer].name}"
    else:
        name = row.peer
        check_verdicts(row, ours, theirs)
    if undecided(theirs):
        name += f" ({undecided(theirs)} undecided)"
    return [name, figure(mean_ms(theirs)), figure(mean_ms(theirs) / mean_ms(ours))]


def check_verdicts(row: Row, ours: list[Answer], theirs: list[Answer]) -> None:
    """Times compare only if both sides solved the same game."""
    pairs = [{our["winnable"], their["winnable"]} for our, their in zip(ours, theirs, strict=True)]
    if {True, False} in pairs:
        seed = pairs.index({True, False}) + 1
        raise click.ClickException(f"{row.peer} disagrees on {row.slug}, seed {seed}.")
    if all(None in verdicts for verdicts in pairs):
        raise click.ClickException(f"{row.peer}: there is no deal of {row.slug} that both decided.")


def undecided(found: list[Answer]) -> int:
    return sum(answer["winnable"] is None for answer in found)


def mean_ms(found: list[Answer]) -> float:
    return mean(answer["ms"] for answer in found)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}" if value >= 1 else f"{value:.2f}"


if __name__ == "__main__":
    main()
