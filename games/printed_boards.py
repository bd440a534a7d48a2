"""Opening tables as PySol, fc-solve's generators and Klondike-Solver print them.

`Talon:` gives the stock in the order of drawing. In Golf, `Foundations:` gives the waste's first
card. A line for each column follows, from its deepest card, with face-down cards in <brackets>.
"""

import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from games.card_words import read_card, split_words
from games.cards import Card
from games.errors import BadDeck
from games.families.golf import Golf
from games.families.klondike import Klondike
from games.game import Game
from games.language import _, name_of
from games.table import STOCK, WASTE, Pile

_HEADING = re.compile(r"\W*(?:(?P<talon>talon)|foundations?|founds?)\s*:", re.IGNORECASE)
_EMPTY_FOUNDATION = re.compile(r"-|\w-0")


class Line(NamedTuple):
    number: int
    text: str

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except BadDeck as fault:
            raise fault.on_line(self.number) from None


def is_heading(line: Line) -> bool:
    return bool(_HEADING.match(line.text))


def take_board(game: Game, lines: deque[Line]) -> list[Card]:
    """Take one board off the front of `lines`, and give the deck that deals it."""
    first = lines[0]
    with first.blamed():
        if not _has_boards(game):
            advice = _("{game} is not read from a board: give its cards in dealing order")
            raise BadDeck(advice.format(game=name_of(game)))
    # Where each card of an unshuffled deck comes to lie tells the dealing order of the places.
    model = game.lay_out(game.ordered_deck)
    piles = _take_talon_and_waste(game, lines, model)
    for count, name in enumerate(game.tableau):
        if not lines or is_heading(lines[0]):
            shortfall = _("this board has {count} columns, and {game} has {wanted}").format(
                count=count, game=name_of(game), wanted=len(game.tableau)
            )
            raise BadDeck(shortfall).on_line(first.number)
        with (line := lines.popleft()).blamed():
            column = _("column {number}").format(number=count + 1)
            piles[name] = _column(game, line.text, model[name], column)
    placed = {
        place: card
        for name, cards in piles.items()
        for place, card in zip(model[name].cards, cards, strict=True)
    }
    return [placed[place] for place in game.ordered_deck]


def _has_boards(game: Game) -> bool:
    return isinstance(game, Klondike) or (isinstance(game, Golf) and game.layout.height > 1)


def _take_talon_and_waste(
    game: Game, lines: deque[Line], model: dict[str, Pile]
) -> dict[str, list[Card]]:
    first = lines[0]
    piles: dict[str, list[Card]] = {}
    while lines and (heading := _HEADING.match(lines[0].text)):
        name, read = (STOCK, _talon) if heading["talon"] else (WASTE, _foundations)
        if name in piles:
            break
        with (line := lines.popleft()).blamed():
            piles[name] = read(game, line.text[heading.end() :], model[name])
    for name, label in {STOCK: "Talon:", WASTE: "Foundations:"}.items():
        if model[name].cards and name not in piles:
            lack = _("a board of {game} needs a {label} line above its columns")
            raise BadDeck(lack.format(game=name_of(game), label=repr(label))).on_line(first.number)
    return piles


def _talon(game: Game, text: str, model: Pile) -> list[Card]:
    waste, _arrow, stock = text.rpartition("==>")  # Klondike-Solver prints `waste ==> stock <==`
    if split_words(waste):
        raise _begun(_("cards have been drawn"))
    return _pile(game, split_words(stock.replace("<==", "")), model, _("the talon"))[::-1]


def _foundations(game: Game, text: str, model: Pile) -> list[Card]:
    words = [word for word in split_words(text) if not _EMPTY_FOUNDATION.fullmatch(word)]
    if words and not model.cards:
        raise _begun(_("the foundations of {game} start empty").format(game=name_of(game)))
    return _pile(game, words, model, _("the foundation"))


def _begun(sign: str) -> BadDeck:
    advice = _("{sign}, and a game that has begun cannot be dealt: give its opening board")
    return BadDeck(advice.format(sign=sign))


def _column(game: Game, text: str, model: Pile, name: str) -> list[Card]:
    words = split_words(text.replace(":", " ", 1))
    cards = _pile(game, words, model, name)
    face_down = [depth for depth, word in enumerate(words) if word.startswith("<")]
    if face_down and face_down != list(range(model.hidden)):
        wanted = _("all but its last card") if model.hidden else _("no card")
        fault = _("{pile} of {game} starts with {cards} face down")
        raise BadDeck(fault.format(pile=name, game=name_of(game), cards=wanted))
    return cards


def _pile(game: Game, words: list[str], model: Pile, name: str) -> list[Card]:
    cards = [read_card(game, word.removeprefix("<").removesuffix(">")) for word in words]
    if len(cards) != len(model.cards):
        counted = _("1 card") if len(cards) == 1 else _("{count} cards").format(count=len(cards))
        fault = _("{pile} has {cards}, and in {game} it starts with {wanted}")
        raise BadDeck(
            fault.format(pile=name, cards=counted, game=name_of(game), wanted=len(model.cards))
        )
    return cards
