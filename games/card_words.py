"""Cards as people and other programs write them."""

import re
from collections.abc import Iterable

from games.cards import FRENCH, Card
from games.errors import BadDeck
from games.game import Game
from games.language import _, name_of

_WORD = re.compile(r"""[^\s,;|\[\]"'“”‘’\ufeff\u200b\x1a]+""")
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")
_LONGEST_QUOTED = 20

# Klondike-Solver writes two digits for the rank and one for the suit, with nothing between cards.
_DIGITS = 3
_NUMBERED = {
    f"{card.rank:02}{'CDHS'.index(card.suit) + 1}": card.code for card in FRENCH.cards.values()
}


def split_words(text: str) -> list[str]:
    return _WORD.findall(text)


def read_cards(game: Game, words: Iterable[str]) -> list[Card]:
    cards = []
    for word in words:
        if game.deck is FRENCH and word.isascii() and word.isdigit():
            cards += [read_card(game, code) for code in _codes_in(word)]
        else:
            cards.append(read_card(game, word))
    return cards


def read_card(game: Game, word: str) -> Card:
    card = game.deck.cards.get(word.upper().translate(_SUIT_SIGNS).replace("10", "T"))
    if card is None or card not in game.ordered_deck:
        suits = dict.fromkeys(card.suit for card in game.ordered_deck)
        reason = _("is not a card of {game}: write a rank ({ranks}) and then a suit ({suits})")
        signs = {"ranks": " ".join(game.deck.ranks), "suits": " ".join(suits)}
        raise _not_a_card(word, reason.format(game=name_of(game), **signs))
    return card


def _codes_in(digits: str) -> list[str]:
    form = _("a rank from 01 to 13, then 1 for Clubs, 2 for Diamonds, 3 for Hearts or 4 for Spades")
    if len(digits) % _DIGITS:
        raise _not_a_card(
            digits, _("is not three digits to a card: write {form}").format(form=form)
        )
    numbers = [digits[start : start + _DIGITS] for start in range(0, len(digits), _DIGITS)]
    for number in numbers:
        if number not in _NUMBERED:
            raise _not_a_card(number, _("is not a card: write {form}").format(form=form))
    return [_NUMBERED[number] for number in numbers]


def _not_a_card(word: str, reason: str) -> BadDeck:
    quoted = word[:_LONGEST_QUOTED]
    return BadDeck(f"{quoted!r} {reason}", word=quoted)
