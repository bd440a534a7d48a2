"""What a search may spend, and what it can answer."""

from dataclasses import dataclass, field
from typing import ClassVar

from games.moves import Move

UNLIMITED = 2**60  # a count that no search reaches, with room to add to it in 64 bits


@dataclass(frozen=True, kw_only=True)
class Budget:
    """A search stops at whichever limit it meets first. None is no limit.

    A search that stops on `nodes` gives the same answer on every machine.
    """

    nodes: int | None = None
    seconds: float | None = 10.0
    megabytes: int = 400


@dataclass(frozen=True)
class Outcome:
    winnable: ClassVar[bool | None] = None

    ms: float = field(default=0.0, compare=False, kw_only=True)  # the search, with its set-up


@dataclass(frozen=True)
class Solved(Outcome):
    winnable = True

    line: tuple[Move, ...]
    shortest: bool  # proven: no shorter line exists


@dataclass(frozen=True)
class Unwinnable(Outcome):
    """Proven: every line loses."""

    winnable = False


@dataclass(frozen=True)
class Unknown(Outcome):
    """The budget ran out first."""


class OutOfBudget(Exception):
    """Unwinds a search that has spent its nodes, its time or its memory."""
