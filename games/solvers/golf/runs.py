"""Chooses the sets of ranks that `leaders` counts, and gives each a lane of six bits."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.families.golf import Golf
from games.solvers.bits import bit
from games.solvers.golf.lookups import RANKS

WORDS = 4
LANES_IN_A_WORD, LANE_BITS = 10, 6
LONGEST_RUN = 7  # ranks, so that a count of cards fits in a lane beside its sign


class Lanes(NamedTuple):
    """For each rank, words with a 1 in the lane of every run that one card of it counts in."""

    leads: list[list[int]]
    needs: list[list[int]]


@cache
def lanes(game: Golf) -> Lanes:
    """The runs that are likeliest to go short: those with the fewest leaders to spare."""
    runs = sorted(_runs(game), key=lambda run: len(_leaders(game, run)) - len(run))
    runs = runs[: WORDS * LANES_IN_A_WORD]
    return Lanes(leads=_pack([_leaders(game, run) for run in runs]), needs=_pack(runs))


def _runs(game: Golf) -> list[frozenset[int]]:
    """Runs of every other rank, like 4 6 8, shortest first. Only such ranks compete for leaders."""
    top = game.deck.top_rank
    runs = (
        frozenset((rank - 1) % top + 1 for rank in range(lowest, lowest + span + 1, 2))
        for span in range(0, 2 * LONGEST_RUN, 2)
        for lowest in range(1, top + 1)
        if game.wraps or lowest + span <= top
    )
    return list(dict.fromkeys(runs))


def _leaders(game: Golf, run: frozenset[int]) -> frozenset[int]:
    ranks = range(1, game.deck.top_rank + 1)
    return frozenset(rank for rank in ranks for led in run if game.are_neighbours(rank, led))


def _pack(rank_sets: Sequence[frozenset[int]]) -> list[list[int]]:
    words = [[0] * WORDS for _ in range(RANKS)]
    for index, ranks in enumerate(rank_sets):
        word, lane = divmod(index, LANES_IN_A_WORD)
        for rank in ranks:
            words[rank][word] |= bit(LANE_BITS * lane)
    return words
