"""Moves and their notation: `draw`, `redeal`, `t3-w`, `t1-t4:3`, `t22+t27`."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from games.errors import UnreadableMove
from games.language import _
from games.table import FOUNDATION

LONGEST_QUOTE = 40

_PILE = r"[tc][0-9]{1,3}|f[a-z0-9]?|[sw]"
_SHIFT = re.compile(rf"({_PILE})-({_PILE})(?::([1-9][0-9]{{0,2}}))?")
_PAIR = re.compile(rf"({_PILE})\+({_PILE})")
_WORD = re.compile(r"""[^\s,\ufeff\[\]"']+""")  # a pasted JSON array reads like a plain list


class Action(Enum):
    DRAW = "draw"
    REDEAL = "redeal"
    SHIFT = "shift"
    PAIR = "pair"


class Move(NamedTuple):
    action: Action
    source: str = ""
    target: str = ""
    length: int = 1

    def __str__(self) -> str:
        if self.action is Action.PAIR:
            return f"{self.source}+{self.target}"
        if self.action is Action.SHIFT:
            return f"{self.source}-{self.target}" + (f":{self.length}" if self.length > 1 else "")
        return str(self.action.value)


DRAW = Move(Action.DRAW)
REDEAL = Move(Action.REDEAL)


def shift(source: str, target: str, length: int = 1) -> Move:
    """Move the last `length` cards of one pile to another."""
    return Move(Action.SHIFT, source, target, length)


def pair(one: str, other: str) -> Move:
    """Remove two cards. Either order gives the same move."""
    first, second = sorted((one, other), key=lambda pile: (pile[0] != "t", len(pile), pile))
    return Move(Action.PAIR, first, second)


def parse_move(text: str, index: int = 0) -> Move:
    """Read one move, in any letter case. `index` is its place in a list, for the error."""
    word = text.strip().lower()
    try:
        if len(word) > LONGEST_QUOTE:
            raise ValueError(_("this is too long to be one move"))
        return _parse(word)
    except ValueError as fault:
        raise UnreadableMove(text[:LONGEST_QUOTE], str(fault), index) from None


@lru_cache(maxsize=4096)
def _parse(word: str) -> Move:
    if word in ("draw", "redeal"):
        return Move(Action(word))
    if found := _PAIR.fullmatch(word):
        return pair(found[1], found[2])
    if not (found := _SHIFT.fullmatch(word)):
        raise ValueError(_("moves look like draw, redeal, t3-w, t1-t4:3 or t22+t27"))
    source, target, length = found.groups(default="1")
    if source == FOUNDATION:
        raise ValueError(_("a foundation is a source by f and its suit, such as fs"))
    if target != FOUNDATION and target.startswith(FOUNDATION):
        raise ValueError(_("a foundation is a target by f alone"))
    return shift(source, target, int(length))


def split_moves(text: str) -> list[str]:
    """The moves of one string, where spaces, commas or line ends separate them."""
    return _WORD.findall(text)


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
