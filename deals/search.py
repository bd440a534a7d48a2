"""Finds deals by what people call them: "Seven Alleys no. 31", a seed, a deck, an id or a note."""

import re

from django.conf import settings
from django.db.models import Q

from games.catalog import GAMES
from games.guide import guide_to

MOST_WORDS = 30  # SQLite limits the depth of a condition
_NUMBER = re.compile(r"(?:\b(?:no|nr|n|number)[.°]?|#)\s*([0-9]{1,9})\b", re.IGNORECASE)


def deals_matching(text: str) -> Q:
    """The whole text is a seed, a deck or part of a note, or else each word says something true."""
    bare = text.strip().strip("\"'“”").strip()
    whole = Q(seed__iexact=text) | Q(seed__iexact=text.strip()) | Q(seed__iexact=bare)
    whole |= Q(deck=" ".join(bare.upper().replace(",", " ").split())) | Q(note__icontains=bare)
    words = _NUMBER.sub(" ", bare).replace(",", " ").split()
    terms = [*(Q(number=int(number)) for number in _NUMBER.findall(bare)), *map(_matching, words)]
    return whole | Q(*terms) if len(terms) <= MOST_WORDS else whole


def _matching(word: str) -> Q:
    games = [slug for slug in GAMES if any(n.startswith(word.casefold()) for n in _names_of(slug))]
    found = Q(game__in=games) | Q(id=word.lower()) | Q(seed__iexact=word) | Q(note__icontains=word)
    return found | Q(number=int(word)) if re.fullmatch("[0-9]{1,9}", word) else found


def _names_of(slug: str) -> list[str]:
    """The slug, and each word of the game's name in each language."""
    names = " ".join(guide_to(GAMES[slug], language).name for language, _ in settings.LANGUAGES)
    return [slug, *names.casefold().replace(",", " ").split()]
