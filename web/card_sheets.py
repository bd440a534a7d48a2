"""Lays a deck's drawings out on one sheet, of which css/cards.css shows a cell at a time.

The drawings share their parts through `<use>`, for which a browser copies each part into a tree of
its own. On a sheet every shape stands by itself, and costs one node.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, parse, tostring

from games.cards import Deck
from web.static_files import DRAWINGS

SHEETS = DRAWINGS / "sheets"
SVG = "http://www.w3.org/2000/svg"

# A row for each suit: its sign, then its ranks. The back ends the first row.
COLUMNS, ROWS = 15, 4
MARGIN = 5  # round each card of 100 by 140, so that rounding shows nothing of its neighbours
CELL_WIDTH, CELL_HEIGHT = 110, 150

INITIAL_PAINT = {
    "fill": "#000",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-width": "1",
}
INHERITED = {*INITIAL_PAINT, "color"}

Attributes = dict[str, str]


class Shape(NamedTuple):
    tag: str
    outline: Attributes
    paint: Attributes
    transform: str


def draw_sheet(deck: Deck) -> str:
    drawings = parse(DRAWINGS / f"{deck.name}.svg").iterfind(".//*[@id]")
    parts = {part.attrib["id"]: part for part in drawings}
    cells = {
        corner: list(_shapes(parts[name], parts, INITIAL_PAINT)) for name, corner in _corners(deck)
    }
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


def _shapes(
    part: Element, parts: dict[str, Element], paint: Attributes, transform: str = ""
) -> Iterator[Shape]:
    """What `part` draws, each shape with all that it inherits."""
    tag = part.tag.removeprefix(f"{{{SVG}}}")
    paint = paint | {name: value for name, value in part.items() if name in INHERITED}
    transform += part.get("transform", "")
    if tag == "use":
        if part.get("x") or part.get("y"):
            transform += f"translate({part.get('x', 0)} {part.get('y', 0)})"
        yield from _shapes(parts[part.attrib["href"].removeprefix("#")], parts, paint, transform)
    elif tag in ("g", "symbol"):
        for child in part:
            yield from _shapes(child, parts, paint, transform)
    else:
        outline = {n: v for n, v in part.items() if n not in {*INHERITED, "id", "transform"}}
        yield Shape(tag, outline, _paint_that_shows(paint), transform.replace(") ", ")"))


def _paint_that_shows(paint: Attributes) -> Attributes:
    names = ("fill", "stroke") if paint["stroke"] == "none" else INITIAL_PAINT
    return {name: paint["color" if paint[name] == "currentColor" else name] for name in names}


def _usual_paint(shapes: list[Shape]) -> Attributes:
    def commonest(name: str) -> str:
        return Counter(s.paint[name] for s in shapes if name in s.paint).most_common(1)[0][0]

    return {name: commonest(name) for name in INITIAL_PAINT}
