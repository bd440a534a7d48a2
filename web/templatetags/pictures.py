"""Pictures for the templates: icons, cards and a sample table of each game."""

from collections.abc import Iterator
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from games.engine import deal
from games.game import Game
from games.shuffle import shuffle
from games.table import Pile, Slot

WIDTH, HEIGHT, PITCH = 100, 140, 106
FACE_UP_STEP, FACE_DOWN_STEP = 40, 14

register = template.Library()


@register.simple_tag
def icon(name: str) -> str:
    link = f"{static('icons/sprite.svg')}#{name}"
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>', link)


@register.simple_tag
def cards(deck: str, codes: str | list[str]) -> str:
    """Side by side. The text around them says what they show."""
    shown = codes.split() if isinstance(codes, str) else codes
    one = '<svg class="picture" viewBox="0 0 100 140" aria-hidden="true"><use href="{}"/></svg>'
    return format_html_join("", one, ([_link(deck, code)] for code in shown))


@register.simple_tag
@cache
def sample_table(game: Game) -> str:
    piles = deal(game, shuffle(game, "sample")).piles
    corners = [(slot, round(slot.x * PITCH), round(slot.y * HEIGHT)) for slot in game.slots()]
    placed = [card for slot, x, y in corners for card in _spread(game, slot, piles[slot.id], x, y)]
    empty = [(x, y) for slot, x, y in corners if not piles[slot.id].cards]
    return format_html(
        '<svg class="sample" viewBox="0 0 {} {}" aria-hidden="true">{}{}</svg>',
        max(x for _, x, _ in corners) + WIDTH,
        max(y for _, _, y in placed) + HEIGHT,
        format_html_join("", '<rect x="{}" y="{}" width="100" height="140" rx="7"/>', empty),
        format_html_join("", '<use href="{}" x="{}" y="{}" width="100" height="140"/>', placed),
    )


@register.filter
def percent(share: float | None) -> float | None:
    return None if share is None else 100 * share


def _spread(game: Game, slot: Slot, pile: Pile, x: int, y: int) -> Iterator[tuple[str, int, int]]:
    for depth, card in enumerate(pile.cards):
        is_hidden = depth < pile.hidden
        if slot.fan == "down" or depth == len(pile.cards) - 1:
            yield _link(game.deck.name, "back" if is_hidden else card.code), x, y
        y += (slot.fan == "down") * (FACE_DOWN_STEP if is_hidden else FACE_UP_STEP)


def _link(deck: str, symbol: str) -> str:
    return f"{static(f'cards/{deck}.svg')}#{symbol}"
