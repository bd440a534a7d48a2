"""Pictures for the templates: icons, cards and a sample table of each game."""

from functools import cache

from django import template
from django.forms.utils import flatatt
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from games.game import Game
from web.drawing.layout import Placed, corner_of, lay_out, sample_piles

register = template.Library()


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
    """A game's opening. If `blank`, its open cards wait for js/today/tiles.js for their faces."""
    layout = lay_out(game.slots(), sample_piles(game))
    empty = map(corner_of, layout.vacant)
    return format_html(
        '<svg class="sample" viewBox="0 0 {} {}" aria-hidden="true">{}{}</svg>',
        layout.width,
        layout.height,
        format_html_join("", '<rect x="{}" y="{}" width="100" height="140" rx="7"/>', empty),
        format_html_join("", "{}", ([_sample_face(game, card, blank)] for card in layout.cards)),
    )


@register.filter
def percent(share: float | None) -> float | None:
    return None if share is None else 100 * share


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
