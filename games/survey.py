"""Measures how many of a game's shuffles can be won."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import Pool
from typing import TypeVar

from games.catalog import GAMES
from games.engine import deal
from games.game import Game
from games.shuffle import shuffle
from games.solvers import Budget, solve

Z_95 = 1.959964

Seed = TypeVar("Seed")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Survey:
    deals: int
    winnable: int
    undecided: int = 0

    @classmethod
    def of(cls, verdicts: Iterable[bool | None]) -> "Survey":
        found = list(verdicts)
        return cls(len(found), found.count(True), found.count(None))

    @property
    def unwinnable(self) -> int:
        return self.deals - self.winnable - self.undecided

    @property
    def share(self) -> float:
        return self.winnable / self.deals

    @property
    def low(self) -> float:
        """The lower end of the 95% interval, with every undecided deal counted as lost."""
        return _wilson(self.winnable, self.deals, -Z_95)

    @property
    def high(self) -> float:
        """The upper end, with every undecided deal counted as won."""
        return _wilson(self.winnable + self.undecided, self.deals, Z_95)


def verdicts(
    game: Game, seeds: Sequence[int], budget: Budget, workers: int
) -> Iterator[bool | None]:
    """Whether each seed's deal is winnable, in the order in which the workers finish."""
    return on_every_core(partial(_verdict, game.slug, budget), seeds, workers)


def on_every_core(
    work: Callable[[Seed], Answer], seeds: Sequence[Seed], workers: int
) -> Iterator[Answer]:
    """The answer for each seed, in the order in which the workers finish."""
    # Small batches, so that a few slow deals at the end do not leave the other cores idle.
    batch = max(1, min(50, len(seeds) // (100 * workers)))
    with Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(work, seeds, batch)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _verdict(slug: str, budget: Budget, seed: int) -> bool | None:
    game = GAMES[slug]
    return solve(game, deal(game, shuffle(game, str(seed))), budget, first=True).winnable


def _wilson(hits: int, trials: int, z: float) -> float:
    """One end of Wilson's score interval, which stays honest near 0% and 100%."""
    spread = z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    return min(1.0, max(0.0, (hits + z * z / 2 + spread) / (trials + z * z)))
