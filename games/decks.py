"""Decks as text: written one way, read however people paste them."""

import re
from collections import Counter
from collections.abc import Iterable

from games.cards import Card
from games.decoding import decode
from games.errors import BadDeck
from games.game import Game

_WORD = re.compile(r"""[^\s,;|\[\]"'“”‘’\ufeff\u200b\x1a]+""")
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_NOT_A_DECK = ("#", "```", "sep=")  # a comment, a Markdown fence, a spreadsheet's first line
_MOST_NAMED = 5


def format_deck(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def parse_deck(game: Game, text: str) -> tuple[Card, ...]:
    """Read one whole deck, in any letter case, with `10` for `T` and any usual separator."""
    cards = tuple(_parse_card(game, word) for word in _WORD.findall(text))
    given, wanted = Counter(cards), Counter(game.ordered_deck)
    if given != wanted:
        faults = {"missing": wanted - given, "repeated": given - wanted}
        raise BadDeck(
            "; ".join(f"{fault}: {_name_few(found)}" for fault, found in faults.items() if found)
        )
    return cards


def parse_decks(game: Game, content: bytes) -> list[tuple[Card, ...]]:
    """Read a file with a deck a line. Blank lines, comments and code fences are skipped."""
    decks = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", decode(content)), start=1):
        first_word = _WORD.search(line)
        if not first_word or first_word[0].startswith(_NOT_A_DECK):
            continue
        try:
            decks.append(parse_deck(game, line))
        except BadDeck as fault:
            raise BadDeck(f"line {number}: {fault}") from None
    return decks


def _parse_card(game: Game, word: str) -> Card:
    card = game.deck.cards.get(word.upper().translate(_SUIT_SIGNS).replace("10", "T"))
    if card is None or card not in game.ordered_deck:
        suits = dict.fromkeys(card.suit for card in game.ordered_deck)
        raise BadDeck(
            f"{word[:20]!r} is not a card of {game.name}: write a rank "
            f"({' '.join(game.deck.ranks)}) and then a suit ({' '.join(suits)})"
        )
    return card


def _name_few(cards: Counter[Card]) -> str:
    named = ", ".join(f"{card} ({card.name})" for card in list(cards)[:_MOST_NAMED])
    return named + (f" and {len(cards) - _MOST_NAMED} more" if len(cards) > _MOST_NAMED else "")
