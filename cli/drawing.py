"""Draws a table in the terminal from the game's own geometry."""

from collections import defaultdict
from collections.abc import Iterator

from rich.text import Text

from games.game import Game
from games.table import Pile, Position, Slot

CARD_WIDTH = 8  # characters


def draw_table(game: Game, position: Position) -> Text:
    rows: dict[float, list[Slot]] = defaultdict(list)
    for slot in sorted(game.slots(), key=lambda slot: (slot.y, slot.x)):
        rows[slot.y].append(slot)
    return Text("\n\n").join(_draw_row(slots, position) for slots in rows.values())


def _draw_row(slots: list[Slot], position: Position) -> Text:
    lines: dict[int, Text] = defaultdict(Text)
    for slot in slots:
        for depth, mark in enumerate(_marks(slot, position.piles[slot.id])):
            line = lines[depth]
            line.pad_right(round(slot.x * CARD_WIDTH) - len(line))
            line.append(mark)
    return Text("\n").join(lines.values())


def _marks(slot: Slot, pile: Pile) -> Iterator[Text]:
    """The pile's name, and under it the cards that show."""
    fanned = slot.fan == "down"
    count = f" ({len(pile.cards)})" if len(pile.cards) > 1 and not fanned else ""
    yield Text(slot.id + count, "dim")
    cards = [Text("##", "blue")] * pile.hidden
    cards += [Text(card.code, "bold red" if card.red else "bold") for card in pile.face_up]
    yield from (cards if fanned else cards[-1:]) or [Text("--", "dim")]
