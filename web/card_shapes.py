"""Reads a deck's drawings as plain shapes, each with all that it inherits.

The drawings share their parts through `<use>`, for which a browser copies each part into a tree of
its own. A shape that stands by itself costs one node.
"""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, parse

from games.cards import Deck
from web.static_files import DRAWINGS

SVG = "http://www.w3.org/2000/svg"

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
Parts = dict[str, Element]


class Shape(NamedTuple):
    tag: str
    outline: Attributes
    paint: Attributes
    transform: str


def parts_of(deck: Deck) -> Parts:
    drawings = parse(DRAWINGS / f"{deck.name}.svg").iterfind(".//*[@id]")
    return {part.attrib["id"]: part for part in drawings}


def shapes_of(
    part: Element, parts: Parts, paint: Attributes = INITIAL_PAINT, transform: str = ""
) -> Iterator[Shape]:
    tag = part.tag.removeprefix(f"{{{SVG}}}")
    paint = paint | {name: value for name, value in part.items() if name in INHERITED}
    transform += part.get("transform", "")
    if tag == "use":
        if part.get("x") or part.get("y"):
            transform += f"translate({part.get('x', 0)} {part.get('y', 0)})"
        yield from shapes_of(parts[part.attrib["href"].removeprefix("#")], parts, paint, transform)
    elif tag in ("g", "symbol"):
        for child in part:
            yield from shapes_of(child, parts, paint, transform)
    else:
        outline = {n: v for n, v in part.items() if n not in {*INHERITED, "id", "transform"}}
        yield Shape(tag, outline, _paint_that_shows(paint), transform.replace(") ", ")"))


def _paint_that_shows(paint: Attributes) -> Attributes:
    names = ("fill", "stroke") if paint["stroke"] == "none" else INITIAL_PAINT
    return {name: paint["color" if paint[name] == "currentColor" else name] for name in names}
