"""Tableaus for the games that clear cards away: columns, pyramids and peaks."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from games.table import Pile, Slot, numbered

ROW_STEP = 0.5  # each row hides the lower half of the row behind it


@dataclass(frozen=True)
class Layout:
    rows: tuple[tuple[float, ...], ...]  # the x of each pile, from the back row to the front
    height: int = 1  # cards in each pile

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        places = [(x, depth * ROW_STEP) for depth, row in enumerate(self.rows) for x in row]
        return tuple(
            Slot(name, "tableau", x, y, "down" if self.height > 1 else "none")
            for name, (x, y) in zip(numbered("t", len(places)), places, strict=True)
        )

    @cached_property
    def covers(self) -> Mapping[str, tuple[str, ...]]:
        """For each pile, the piles of the next row that overlap it."""
        return {
            slot.id: tuple(
                other.id
                for other in self.slots
                if other.y == slot.y + ROW_STEP and abs(other.x - slot.x) < 1
            )
            for slot in self.slots
        }

    @property
    def heights(self) -> list[int]:
        return [self.height] * len(self.slots)

    def is_covered(self, piles: Mapping[str, Pile], name: str) -> bool:
        return any(piles[cover].cards for cover in self.covers.get(name, ()))

    def stock_and_waste(self) -> list[Slot]:
        """Their places: side by side, centred under the tableau."""
        middle = max(self.rows[-1]) / 2
        below = self.slots[-1].y + (self.height - 1) * 0.3 + 1.25
        return [Slot("s", "stock", middle - 0.5, below), Slot("w", "waste", middle + 0.5, below)]


def columns(count: int, height: int) -> Layout:
    return Layout((tuple(range(count)),), height)


def pyramid(rows: int) -> Layout:
    return Layout(
        tuple(
            tuple((rows - size) / 2 + place for place in range(size)) for size in range(1, rows + 1)
        )
    )


def peaks(count: int) -> Layout:
    """Pyramids of four rows, side by side, that share the ends of their front rows."""
    *back_rows, _ = pyramid(4).rows
    behind = (tuple(3 * peak + x for peak in range(count) for x in row) for row in back_rows)
    return Layout((*behind, tuple(range(3 * count + 1))))
