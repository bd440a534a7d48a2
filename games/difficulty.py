"""How hard a winnable deal is for a person, going by how simulated beginners fare on it."""

from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean, quantiles
from typing import NamedTuple

from games.families.freecell import FreeCell
from games.game import Game
from games.novices import novice_at
from games.solvers.dispatch import is_compiled
from games.table import Position

QUICK_ATTEMPTS = 500
GLANCING_ATTEMPTS = 20
PATIENT_ATTEMPTS = 30
UNDOS = 30  # in each patient attempt
NEAR_MISS = 0.1  # the most that a lost attempt is worth, against 1 for a win


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Trial(NamedTuple):
    quick_wins: float
    ease: float


@dataclass(frozen=True)
class Scale:
    """The two values of ease that cut a game's winnable deals into thirds."""

    hard_below: float
    easy_from: float

    @classmethod
    def of(cls, eases: list[float]) -> "Scale":
        return cls(*(round(cut, 4) for cut in quantiles(eases, n=3)))

    def label(self, ease: float) -> Difficulty:
        if ease < self.hard_below:
            return Difficulty.HARD
        return Difficulty.MEDIUM if ease < self.easy_from else Difficulty.EASY


def try_out(game: Game, opening: Position) -> Trial:
    """Let the novice play the deal many times. The attempts are seeded, so the figures repeat.

    Quick attempts tell deals apart where beginners often win. Where they hardly ever do, the
    patient attempts, which may undo, take over; and where those fail too, how far they got.
    """
    novice = novice_at(game, opening)
    thinning = 1 if is_compiled() else 15  # interpreted, a rough figure has to do
    quick = [novice.progress(number) for number in range(QUICK_ATTEMPTS // thinning)]
    quick_wins = round(quick.count(1) / len(quick), 3)
    if isinstance(game, FreeCell):
        # Enough undoing wins nearly any deal. A hard one is one that soon runs out of room.
        return Trial(quick_wins, fmean(quick))
    patient = [novice.progress(number, UNDOS) for number in range(PATIENT_ATTEMPTS // thinning)]
    return Trial(quick_wins, fmean(fmean(map(_worth, attempts)) for attempts in (quick, patient)))


def may_win_often(game: Game, opening: Position, share: float) -> bool:
    """Whether `quick_wins` may reach `share`, by a few attempts. It is a guess, to pass over
    shuffles cheaply: at a share of a quarter it turns away about one in five that only just do."""
    if not share:
        return True
    novice = novice_at(game, opening)
    wins = sum(novice.progress(number) == 1 for number in range(GLANCING_ATTEMPTS))
    return wins >= share * GLANCING_ATTEMPTS - 1


def _worth(progress: float) -> float:
    return 1 if progress == 1 else NEAR_MISS * progress
