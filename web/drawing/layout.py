"""Where the cards of a table lie, in the units of the card art."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from games.engine import deal
from games.game import Game
from games.shuffle import shuffle
from games.table import STOCK, WASTE, Slot
from games.view import VisiblePiles, visible_piles

WIDTH, HEIGHT, PITCH = 100, 140, 106
FACE_UP_STEP, FACE_DOWN_STEP = 40, 14
SIDE_STEP, FANNED_CARDS = 34, 3
LONGEST_DROP = 420  # a column closes up to this...
TIGHTEST = 0.7  # ...unless that would cover its indexes
WING = {STOCK: (-1.45, 0.0), WASTE: (-1.45, 1.14)}


class Placed(NamedTuple):
    pile: str
    depth: int
    code: str | None
    x: int
    y: int


class Layout(NamedTuple):
    cards: list[Placed]  # those that show, each after those that it covers
    vacant: list[Slot]
    left: int
    width: int
    height: int


@cache
def sample_piles(game: Game) -> VisiblePiles:
    """An opening that stands for the game."""
    return visible_piles(deal(game, shuffle(game, "sample")))


def lay_out(slots: Sequence[Slot], piles: VisiblePiles) -> Layout:
    cards = [card for slot in slots for card in _spread(slot, piles[slot.id])]
    xs, ys = zip(*map(corner_of, slots), *((card.x, card.y) for card in cards), strict=True)
    # A place in a pyramid is not a pile that can be filled again.
    refillable = [slot for slot in slots if (slot.kind, slot.fan) != ("tableau", "none")]
    vacant = [slot for slot in refillable if not piles[slot.id]]
    return Layout(cards, vacant, min(xs), max(xs) - min(xs) + WIDTH, max(ys) + HEIGHT)


def arrangements(game: Game) -> Iterator[list[Slot]]:
    """The game's own, and for a wide frame one with the stock and waste beside the tableau."""
    yield (slots := game.slots())
    if any(slot.id == STOCK and slot.y for slot in slots):
        yield [Slot(s.id, s.kind, *WING[s.id]) if s.id in WING else s for s in slots]


def corner_of(slot: Slot) -> tuple[int, int]:
    return round(slot.x * PITCH), round(slot.y * HEIGHT)


def _spread(slot: Slot, pile: list[str | None]) -> Iterator[Placed]:
    x, y = corner_of(slot)
    if slot.fan == "down":
        steps = [FACE_UP_STEP if code else FACE_DOWN_STEP for code in pile[:-1]]
        closing = max(TIGHTEST, LONGEST_DROP / max(LONGEST_DROP, sum(steps)))
        for depth, code in enumerate(pile):
            yield Placed(slot.id, depth, code, x, y + round(closing * sum(steps[:depth])))
    else:
        first = max(0, len(pile) - (FANNED_CARDS if slot.fan == "right" else 1))
        for depth in range(first, len(pile)):
            yield Placed(slot.id, depth, pile[depth], x + (depth - first) * SIDE_STEP, y)
