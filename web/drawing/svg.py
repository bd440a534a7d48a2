"""A table on the felt, as an SVG that needs no other file and no font."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from django.template.loader import render_to_string
from django.utils.safestring import mark_safe

from common.identity import site_identity
from common.models import DEFAULT_NAME
from games.cards import Deck
from games.game import Game
from games.table import FOUNDATION
from games.view import VisiblePiles
from web.branding.colours import readable
from web.branding.logos import logo_png
from web.card_shapes import SVG, parts_of
from web.drawing.layout import Layout, arrangements, corner_of, lay_out

SIZE = 1200, 630  # what chat apps show whole
ROOM_WIDTH, ROOM_HEIGHT, ROOM_TOP = 1096, 502, 48  # inside the template's border
LARGEST_SCALE = 1.6
LOGO_SIDE, GOLD = 128, "#e8c15f"
CARDS_TO_AN_EDGE, MOST_EDGES, EDGE = 6, 3, 2

Mark = tuple[str, int, int]  # a part of the art or of the template, and its corner


class Part(NamedTuple):
    markup: str
    uses: frozenset[str]


def draw_svg(game: Game, piles: VisiblePiles) -> str:
    layout = max((lay_out(slots, piles) for slots in arrangements(game)), key=_scale_of)
    scale, marks = _scale_of(layout), list(_marks(layout))
    parts, signs = _parts(game.deck), list(_signs(game.deck, layout))
    needed = _with_their_parts({name for name, _, _ in marks + signs} & parts.keys(), parts)
    drawing = {
        **_frame(),
        "art": mark_safe("".join(parts[name].markup for name in sorted(needed))),
        "signs": signs,
        "marks": marks,
        "left": round((SIZE[0] - scale * layout.width) / 2 - scale * layout.left),
        "top": round(ROOM_TOP + (ROOM_HEIGHT - scale * layout.height) / 2),
        "scale": round(scale, 3),
    }
    return render_to_string("web/drawing/table.svg", drawing)


def _frame() -> dict[str, object]:
    """There is no font to write a host's name with, so their logo stands for it."""
    site = site_identity()
    return {
        "is_ours": site.name == DEFAULT_NAME and not site.has_logo,
        "logo": site.has_logo and b64encode(logo_png(site.version, LOGO_SIDE)).decode(),
        "trim": readable(site.accent, "dark") if site.accent else GOLD,
    }


def _scale_of(layout: Layout) -> float:
    return min(ROOM_WIDTH / layout.width, ROOM_HEIGHT / layout.height, LARGEST_SCALE)


def _signs(deck: Deck, layout: Layout) -> Iterator[Mark]:
    """An empty foundation shows the suit that it waits for."""
    suits = {FOUNDATION + suit.lower(): suit for suit in deck.suits}
    return ((f"suit-{suits[s.id]}", *corner_of(s)) for s in layout.vacant if s.id in suits)


def _marks(layout: Layout) -> Iterator[Mark]:
    """From the felt up."""
    for slot in layout.vacant:
        yield "place", *corner_of(slot)
    begun = set()
    for card in layout.cards:
        # The cards under the first that shows are only a thickness.
        buried = 0 if card.pile in begun else card.depth
        begun.add(card.pile)
        edges = min(MOST_EDGES, -(-buried // CARDS_TO_AN_EDGE))
        yield "shadow", card.x, card.y + edges * EDGE
        for edge in range(edges, 0, -1):
            yield "face", card.x, card.y + edge * EDGE
        yield card.code or "back", card.x, card.y


def _with_their_parts(names: Iterable[str], parts: dict[str, Part]) -> set[str]:
    return {part for name in names for part in (name, *_with_their_parts(parts[name].uses, parts))}


@cache
def _parts(deck: Deck) -> dict[str, Part]:
    return {name: _as_part(drawing) for name, drawing in parts_of(deck).items()}


def _as_part(drawing: Element) -> Part:
    for shape in drawing.iter():
        shape.tag = shape.tag.removeprefix(f"{{{SVG}}}")
        shape.text = shape.tail = None
    if drawing.tag == "symbol":  # which would be clipped, and that is slow
        drawing.tag = "g"
        del drawing.attrib["viewBox"]
    uses = frozenset(use.attrib["href"].removeprefix("#") for use in drawing.iter("use"))
    return Part(tostring(drawing, "unicode"), uses)
