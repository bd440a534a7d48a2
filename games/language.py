"""The language of the engine's messages and labels: English, unless a caller is `speaking` another.

The translations are in games/locale, and the standard library reads them.
"""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from typing import TYPE_CHECKING

from games.cards import Card

if TYPE_CHECKING:  # a game's moves have messages too
    from games.game import Game

ENGLISH = "en"

_THOUSANDS_MARKS = {"it": "."}
_language = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def _(text: str) -> str:
    language = _language.get()
    return text if language == ENGLISH else _catalog(language).gettext(text)


def thousands_mark(language: str = "") -> str:
    return _THOUSANDS_MARKS.get(language or _language.get(), ",")


def name_of(game: "Game") -> str:
    return _game_name(game.slug, _language.get()) or game.name


def card_name(card: Card) -> str:
    """As a heading: "5 of Cups"."""
    rank, suit = card.name.split(" of ")
    return _("{rank} of {suit}").format(rank=rank_name(rank), suit=_suit_name(suit))


def the(card: Card) -> str:
    """Within a sentence: "the 5 of Cups"."""
    if _language.get() == ENGLISH:  # the referee words an objection to every candidate move
        return f"the {card.name}"
    rank, suit = card.name.split(" of ")
    return _("{rank} of {suit}").format(rank=the_rank(rank), suit=_suit_name(suit))


def rank_name(english: str) -> str:
    names = {"Ace": _("Ace"), "Jack": _("Jack"), "Queen": _("Queen"), "King": _("King")}
    return names.get(english, english)


def the_rank(english: str) -> str:
    """Some ranks take an article of their own: l’Asso, l’8, la Donna, but il 5."""
    apart = {"Ace": _("the Ace"), "8": _("the 8"), "Queen": _("the Queen")}
    return apart.get(english) or _("the {rank}").format(rank=rank_name(english))


def _suit_name(english: str) -> str:
    return {
        "Batons": _("Batons"),
        "Clubs": _("Clubs"),
        "Coins": _("Coins"),
        "Cups": _("Cups"),
        "Diamonds": _("Diamonds"),
        "Hearts": _("Hearts"),
        "Spades": _("Spades"),
        "Swords": _("Swords"),
    }.get(english, english)


@cache
def _catalog(language: str) -> NullTranslations:
    """The file has its name from the command that gathers the texts."""
    file = files("games") / "locale" / language / "LC_MESSAGES" / "django.mo"
    if not file.is_file():
        return NullTranslations()
    with file.open("rb") as compiled:
        return GNUTranslations(compiled)


@cache
def _game_name(slug: str, language: str) -> str | None:
    """Not through the game's guide, which needs the families, whose messages need this."""
    file = files("games") / "texts" / language / f"{slug}.toml"
    return tomllib.loads(file.read_text("utf-8")).get("name") if file.is_file() else None
