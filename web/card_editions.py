"""A deck's other editions: in four colours, with large indexes, or both.

They have no drawings of their own. A card keeps its picture, and gets a new index.
"""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from games.cards import Deck
from web.card_shapes import Shape, parts_of, shapes_of


class Edition(NamedTuple):
    four_colours: bool
    large_indexes: bool

    @property
    def suffix(self) -> str:
        return "-four" * self.four_colours + "-large" * self.large_indexes


class Ink(NamedTuple):
    """A suit's colours: its index on a band, and its pips if they are not to stay as drawn."""

    band: str
    lettering: str
    pips: str | None = None


class Layout(NamedTuple):
    """The band's outline, and a transform for each thing that is printed on a card."""

    band: str
    rank: str
    value: str
    signs: tuple[str, str]
    picture: str


AS_DRAWN = Edition(four_colours=False, large_indexes=False)
EDITIONS = [Edition(four, large) for four in (False, True) for large in (False, True)]

PAPER = "#fffefb"
USUAL_INKS = {
    "french": {
        "C": Ink(PAPER, "#15151c"),
        "D": Ink(PAPER, "#d81e24"),
        "H": Ink(PAPER, "#d81e24"),
        "S": Ink(PAPER, "#15151c"),
    },
    "italian": {
        "B": Ink("#0f2c20", PAPER),
        "C": Ink("#fff3d2", "#c4231e"),
        "D": Ink("#fff3d2", "#c4231e"),
        "S": Ink("#173163", PAPER),
    },
}
# Red and round suits have light bands, and black and long suits dark ones, so that an alternating
# column is striped even in greyscale. Within a pair they differ from blue to yellow, which the
# common kinds of colour blindness leave alone.
FOUR_INKS = {
    "french": {
        "C": Ink("#1c56c4", PAPER, pips="#1c56c4"),
        "D": Ink("#ffc83d", "#7a2e00", pips="#dd7100"),
        "H": Ink("#ffe4e4", "#c4101e"),
        "S": Ink("#15151c", PAPER),
    },
    "italian": {
        "B": Ink("#1b6b2c", PAPER),
        "C": Ink("#ffe4e4", "#c4101e"),
        "D": Ink("#ffc83d", "#7a2e00"),
        "S": Ink("#1c56c4", PAPER),
    },
}

# js/table/geometry.js knows how much of a card each needs to show.
BAND_TOP = "M2 8.5A6.5 6.5 0 0 1 8.5 2h83A6.5 6.5 0 0 1 98 8.5"  # a pale rim shows on a dark felt
USUAL_LAYOUT = Layout(
    band=f"{BAND_TOP}V28H22v17q0 4-4 4H2z",
    rank="translate(1 0)",
    value="translate(39 5)scale(.68)",
    signs=("translate(84 14.5)scale(.92)", "translate(11.5 37.5)scale(.68)"),
    picture="",
)
LARGE_LAYOUT = Layout(
    band=f"{BAND_TOP}V40H27v19q0 4-4 4H2z",
    rank="translate(-.5 -.7)scale(1.5)",
    value="translate(38 8)scale(.85)",
    signs=("translate(81 20.5)scale(1.3)", "translate(14 50.5)scale(.84)"),
    picture="translate(9.5 22.5)scale(.82)",
)


class Printer:
    def __init__(self, deck: Deck, edition: Edition) -> None:
        self.edition = edition
        self.parts = parts_of(deck)
        self.inks = (FOUR_INKS if edition.four_colours else USUAL_INKS)[deck.name]
        self.layout = LARGE_LAYOUT if edition.large_indexes else USUAL_LAYOUT

    def shapes(self, name: str) -> list[Shape]:
        """Of a card, of `back`, or of `suit-` and a suit."""
        if self.edition == AS_DRAWN or name == "back":
            return self._read(self.parts[name])
        suit = name[-1]
        if name.startswith("suit-"):
            return self._dyed(self.parts[name], suit, self.inks[suit].pips)
        return self._card(self.parts[name], suit)

    def _card(self, drawing: Element, suit: str) -> list[Shape]:
        """A drawing begins with its blank, its rank and, on a Neapolitan court, its value."""
        ink, layout = self.inks[suit], self.layout
        _blank, rank, *rest = drawing
        value = rest.pop(0) if rest[0].get("href", "").startswith("#rank-") else None
        picture = Element("g", drawing.attrib, transform=layout.picture)
        picture.extend(rest)

        index = Element("g", color=ink.lettering, fill=ink.lettering)
        index.append(Element("use", href=rank.attrib["href"], transform=layout.rank))
        if value is not None:
            index.append(Element("use", href=value.attrib["href"], transform=layout.value))
        # A French red pip is inlaid, which sets it apart in greyscale.
        signs = (f"{kind}-{suit}" for kind in ("sign", "inlaid", "pip"))
        sign = next(name for name in signs if name in self.parts)
        index.extend(Element("use", href=f"#{sign}", transform=place) for place in layout.signs)
        return [
            *self._read(self.parts["face"]),
            *self._dyed(picture, suit, ink.pips),
            *self._read(Element("path", d=layout.band, fill=ink.band)),
            *self._dyed(index, suit, ink.lettering),
        ]

    def _dyed(self, part: Element, suit: str, colour: str | None) -> list[Shape]:
        """With this colour, if there is one, wherever the drawing has the suit's own."""
        _blank, rank, *_ = self.parts[f"A{suit}"]
        dye = {rank.attrib["color"]: colour} if colour else {}
        return [
            shape._replace(paint={name: dye.get(old, old) for name, old in shape.paint.items()})
            for shape in self._read(part)
        ]

    def _read(self, part: Element) -> list[Shape]:
        return list(shapes_of(part, self.parts))
