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
from games.table import STOCK, WASTE, Pile

_HEADING = re.compile(r"\W*(?:(?P<talon>talon)|foundations?|founds?)\s*:", re.IGNORECASE)
_EMPTY_FOUNDATION = re.compile(r"-|\w-0")
_BEGUN = "a game that has begun cannot be dealt: give its opening board"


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
            raise BadDeck(f"{game.name} is not read from a board: give its cards in dealing order")
    # Where each card of an unshuffled deck comes to lie tells the dealing order of the places.
    model = game.lay_out(game.ordered_deck)
    piles = _take_talon_and_waste(game, lines, model)
    for count, name in enumerate(game.tableau):
        if not lines or is_heading(lines[0]):
            shortfall = f"this board has {count} columns, and {game.name} has {len(game.tableau)}"
            raise BadDeck(shortfall).on_line(first.number)
        with (line := lines.popleft()).blamed():
            piles[name] = _column(game, line.text, model[name], f"column {count + 1}")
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
            lack = f"a board of {game.name} needs a {label!r} line above its columns"
            raise BadDeck(lack).on_line(first.number)
    return piles


def _talon(game: Game, text: str, model: Pile) -> list[Card]:
    waste, _, stock = text.rpartition("==>")  # Klondike-Solver prints `waste ==> stock <==`
    if split_words(waste):
        raise BadDeck(f"cards have been drawn, and {_BEGUN}")
    return _pile(game, split_words(stock.replace("<==", "")), model, "the talon")[::-1]


def _foundations(game: Game, text: str, model: Pile) -> list[Card]:
    words = [word for word in split_words(text) if not _EMPTY_FOUNDATION.fullmatch(word)]
    if words and not model.cards:
        raise BadDeck(f"the foundations of {game.name} start empty, and {_BEGUN}")
    return _pile(game, words, model, "the foundation")


def _column(game: Game, text: str, model: Pile, name: str) -> list[Card]:
    words = split_words(text.replace(":", " ", 1))
    cards = _pile(game, words, model, name)
    face_down = [depth for depth, word in enumerate(words) if word.startswith("<")]
    if face_down and face_down != list(range(model.hidden)):
        wanted = "all but its last card" if model.hidden else "no card"
        raise BadDeck(f"{name} of {game.name} starts with {wanted} face down")
    return cards


def _pile(game: Game, words: list[str], model: Pile, name: str) -> list[Card]:
    cards = [read_card(game, word.removeprefix("<").removesuffix(">")) for word in words]
    if len(cards) != len(model.cards):
        counted = f"{len(cards)} card{'' if len(cards) == 1 else 's'}"
        raise BadDeck(f"{name} has {counted}, and in {game.name} it starts with {len(model.cards)}")
    return cards
