"""Pictures for the templates: icons, cards and a sample table of each game."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from django import template
from django.forms.utils import flatatt
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from games.engine import deal
from games.game import Game
from games.shuffle import shuffle
from games.table import Slot
from games.view import visible_piles

WIDTH, HEIGHT, PITCH = 100, 140, 106
FACE_UP_STEP, FACE_DOWN_STEP = 40, 14

register = template.Library()


class Placed(NamedTuple):
    pile: str
    depth: int
    code: str | None
    x: int
    y: int


@register.simple_tag
def icon(name: str) -> str:
    link = f"{static('icons/sprite.svg')}#{name}"
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>', link)


@register.simple_tag
def cards(deck: str, codes: str | list[str]) -> str:
    """Side by side. The text around them says what they show."""
    shown = codes.split() if isinstance(codes, str) else codes
    one = '<svg class="picture" viewBox="0 0 100 140" aria-hidden="true">{}</svg>'
    return format_html_join("", one, ([_face(deck, code)] for code in shown))


@register.simple_tag
@cache
def sample_table(game: Game, blank: bool = False) -> str:
    """A game's opening. If `blank`, its open cards wait for js/tiles.js to give them faces."""
    piles = visible_piles(deal(game, shuffle(game, "sample")))
    corners = [(slot, round(slot.x * PITCH), round(slot.y * HEIGHT)) for slot in game.slots()]
    placed = [card for slot, x, y in corners for card in _spread(slot, piles[slot.id], x, y)]
    empty = [(x, y) for slot, x, y in corners if not piles[slot.id]]
    return format_html(
        '<svg class="sample" viewBox="0 0 {} {}" aria-hidden="true">{}{}</svg>',
        max(x for _, x, _ in corners) + WIDTH,
        max(card.y for card in placed) + HEIGHT,
        format_html_join("", '<rect x="{}" y="{}" width="100" height="140" rx="7"/>', empty),
        format_html_join("", "{}", ([_sample_face(game, card, blank)] for card in placed)),
    )


@register.filter
def percent(share: float | None) -> float | None:
    return None if share is None else 100 * share


def _spread(slot: Slot, pile: list[str | None], x: int, y: int) -> Iterator[Placed]:
    for depth, code in enumerate(pile):
        if slot.fan == "down" or depth == len(pile) - 1:
            yield Placed(slot.id, depth, code, x, y)
        y += (slot.fan == "down") * (FACE_UP_STEP if code else FACE_DOWN_STEP)


def _sample_face(game: Game, card: Placed, blank: bool) -> str:
    name = None if blank and card.code else card.code or "back"
    return _face(game.deck.name, name, card.x, card.y, pile=card.pile, depth=card.depth)


def _face(deck: str, name: str | None, x: int = 0, y: int = 0, **data: str | int) -> str:
    """css/cards.css draws it."""
    named = {"deck": deck, "face": name, **data}
    return format_html(
        '<foreignObject x="{}" y="{}" width="100" height="140">'
        '<span class="face"{}></span></foreignObject>',
        x,
        y,
        flatatt({f"data-{key}": value for key, value in named.items()}),
    )
