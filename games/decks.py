"""Decks as text: written one way, read however people paste them."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence

from games.card_words import read_cards, split_words
from games.cards import Card
from games.decoding import decode
from games.errors import BadDeck
from games.game import Game
from games.language import _, card_name
from games.printed_boards import Line, is_heading, take_board

_NOT_A_DECK = ("#", "```", "sep=")  # a comment, a Markdown fence, a spreadsheet's first line
_GAME_NUMBER = re.compile(r"\W*game:\s*([0-9]{1,10})\b", re.IGNORECASE)
_MOST_NAMED = 5


def format_deck(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def parse_deck(game: Game, text: str) -> tuple[Card, ...]:
    """Read one deck, in any form that `parse_decks` reads. Its cards may run over several lines."""
    lines = _lines_in(text)
    if any(map(is_heading, lines)):
        cards = [card for deck in _decks_in(game, lines) for card in deck]
    else:
        cards = [card for line in lines for card in _cards_in(game, line)]
    count, rest = divmod(len(cards), len(game.ordered_deck))
    if not cards:
        raise BadDeck(_("there is no deck in it"))
    if count > 1 and not rest:
        raise BadDeck(_("there are cards for {count} decks in it: give one").format(count=count))
    return _whole(game, cards)


def parse_decks(game: Game, content: bytes) -> list[tuple[Card, ...]]:
    """Read a file of printed boards, and of decks that have a line each."""
    return list(_decks_in(game, _lines_in(decode(content))))


def _lines_in(text: str) -> deque[Line]:
    """Without blank lines, comments and code fences."""
    return deque(
        Line(number, line)
        for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1)
        if (words := split_words(line)) and not words[0].startswith(_NOT_A_DECK)
    )


def _decks_in(game: Game, lines: deque[Line]) -> Iterator[tuple[Card, ...]]:
    while lines:
        first = lines[0]
        if is_heading(first):
            cards = take_board(game, lines)
        else:
            with lines.popleft().blamed():
                cards = _cards_in(game, first)
        with first.blamed():
            deck = _whole(game, cards)
        yield deck


def _cards_in(game: Game, line: Line) -> list[Card]:
    if named := _GAME_NUMBER.match(line.text):
        command = f"KlondikeSolver /G {named[1]} /O 1"
        advice = _("a game's number gives no cards: paste the board that `{command}` prints")
        raise BadDeck(advice.format(command=command))
    return read_cards(game, split_words(line.text))


def _whole(game: Game, cards: Sequence[Card]) -> tuple[Card, ...]:
    given, wanted = Counter(cards), Counter(game.ordered_deck)
    if given == wanted:
        return tuple(cards)
    missing, repeated = wanted - given, given - wanted
    faults = {_("missing"): missing, _("repeated"): repeated}
    raise BadDeck(
        "; ".join(f"{fault}: {_name_few(found)}" for fault, found in faults.items() if found),
        missing=[card.code for card in missing],
        repeated=[card.code for card in repeated],
    )


def _name_few(cards: Counter[Card]) -> str:
    named = ", ".join(f"{card} ({card_name(card)})" for card in list(cards)[:_MOST_NAMED])
    if (more := len(cards) - _MOST_NAMED) > 0:
        return _("{cards} and {count} more").format(cards=named, count=more)
    return named
