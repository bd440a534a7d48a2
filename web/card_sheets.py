"""Lays a deck's cards out on one sheet, of which css/cards.css shows a cell at a time."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from games.cards import Deck
from web.card_editions import Edition, Printer
from web.card_shapes import INITIAL_PAINT, SVG, Attributes, Shape
from web.static_files import DRAWINGS

# A row for each suit: its sign, then its ranks. The back ends the first row.
COLUMNS, ROWS = 15, 4
MARGIN = 5  # round each card of 100 by 140, so that rounding shows nothing of its neighbours
CELL_WIDTH, CELL_HEIGHT = 110, 150


def sheet_path(deck: Deck, edition: Edition) -> Path:
    return DRAWINGS / "sheets" / f"{deck.name}{edition.suffix}.svg"


def draw_sheet(deck: Deck, edition: Edition) -> str:
    printer = Printer(deck, edition)
    cells = {corner: printer.shapes(name) for name, corner in _corners(deck)}
    usual = _usual_paint([shape for shapes in cells.values() for shape in shapes])
    width, height = COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT
    sheet = Element("svg", usual, xmlns=SVG, viewBox=f"{-MARGIN} {-MARGIN} {width} {height}")
    for (x, y), shapes in cells.items():
        cell = SubElement(sheet, "g", transform=f"translate({x} {y})")
        for tag, outline, paint, transform in shapes:
            unusual = {name: value for name, value in paint.items() if value != usual[name]}
            SubElement(
                cell, tag, outline | unusual | ({"transform": transform} if transform else {})
            )
    return tostring(sheet, "unicode").replace(" />", "/>") + "\n"


def _corners(deck: Deck) -> Iterator[tuple[str, tuple[int, int]]]:
    """Column by column: cards of one rank are much alike, so the file compresses best this way."""
    for row, suit in enumerate(deck.suits):
        yield f"suit-{suit}", (0, row * CELL_HEIGHT)
    for column, rank in enumerate(deck.ranks, start=1):
        for row, suit in enumerate(deck.suits):
            yield rank + suit, (column * CELL_WIDTH, row * CELL_HEIGHT)
    yield "back", ((COLUMNS - 1) * CELL_WIDTH, 0)


def _usual_paint(shapes: list[Shape]) -> Attributes:
    def commonest(name: str) -> str:
        return Counter(s.paint[name] for s in shapes if name in s.paint).most_common(1)[0][0]

    return {name: commonest(name) for name in INITIAL_PAINT}
