"""A deal as a row of a file. Nothing in a row is stored before the engine has checked it."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from deals.models import LONGEST_NOTE, LONGEST_SEED, Deal, Shelf
from games.catalog import GAMES, find_game
from games.decks import format_deck, parse_deck
from games.difficulty import Difficulty
from games.engine import check_won, played
from games.errors import MoveError
from games.game import Game
from games.moves import format_moves
from games.shuffle import shuffle

DEAL_COLUMNS = (
    *("game", "number", "difficulty", "quick_wins", "fair", "chance", "winnable", "par"),
    *("par_proven", "retired", "note", "seed", "deck", "line"),
)
COLUMNS = (*DEAL_COLUMNS, "pinned")
HIGHEST_NUMBER = 1_000_000

# Spreadsheets write true and false in their user's language.
_YES = ("true", "yes", "y", "1", "x", "vero", "sì", "si", "wahr", "vrai", "verdadero")
_NO = ("false", "no", "n", "0", "falso", "falsch", "faux")


class BadRow(ValueError):
    pass


class Reading(NamedTuple):
    deal: Deal  # unsaved: numbered if the row has a number, and otherwise a candidate
    given: dict[str, Any]  # what each of its columns says, whether or not the deal follows it


def row_of(deal: Deal) -> dict[str, object]:
    return {column: getattr(deal, column) for column in DEAL_COLUMNS}


def deal_of(cells: Mapping[str, str]) -> Deal:
    return read_cells(cells).deal


def read_cells(cells: Mapping[str, str]) -> Reading:
    values: dict[str, Any] = {}

    def read(column: str, reader: Callable[[str], Any], empty: Any = None) -> Any:
        text = cells.get(column, "").strip()
        try:
            return values.setdefault(column, reader(text) if text else empty)
        except MoveError as fault:
            raise BadRow(f"{column}: move {fault.index + 1}, {fault}") from None
        except ValueError as fault:
            raise BadRow(f"{column}: {fault}") from None

    if not (game := read("game", _game)):
        raise BadRow("game: this cell is empty")
    deal = Deal(game=game.slug, number=read("number", _whole_number))
    deal.seed = read("seed", lambda text: _text(text, LONGEST_SEED), "")
    deal.deck = read("deck", lambda text: format_deck(parse_deck(game, text)), "")
    _match_seed_and_deck(deal, as_typed=cells.get("seed", ""))
    values |= {"game": deal.game, "seed": deal.seed}
    deal.note = read("note", lambda text: _text(text, LONGEST_NOTE), "")
    deal.retired = read("retired", _truth, False)
    deal.line = read("line", lambda text: _winning_line(deal, text), "")
    deal.par = len(deal.line.split()) or None
    par, winnable = read("par", _whole_number), read("winnable", _truth)
    deal.fair, deal.chance = read("fair", _truth), read("chance", _share)
    rating = read("difficulty", _difficulty, ""), read("quick_wins", _share)
    is_proven = read("par_proven", _truth, False)
    read("pinned", _date)
    if deal.line:
        deal.winnable, deal.par_proven = True, is_proven
        deal.difficulty, deal.quick_wins = rating
        if par not in (None, deal.par):
            raise BadRow(f"par: the line has {deal.par} moves")
        if winnable is False:
            raise BadRow("winnable: it says no, but the line wins")
    elif deal.number:
        raise BadRow("line: a numbered deal needs one. Leave out the number to have it solved")
    elif winnable is False:  # only a line shows the opposite
        deal.winnable = False
    if deal.fair and deal.winnable is False:
        raise BadRow("fair: it says yes, but winnable says no")
    deal.waiting = not deal.difficulty or deal.quick_wins is None
    deal.shelf, deal.secret = (Shelf.NUMBERED, False) if deal.number else (Shelf.CANDIDATE, True)
    return Reading(deal, {column: values[column] for column in COLUMNS if column in cells})


def _match_seed_and_deck(deal: Deal, as_typed: str) -> None:
    if not (deal.seed or deal.deck):
        raise BadRow("it needs a seed or a deck")
    if not deal.seed:
        return
    for seed in (deal.seed, as_typed):  # a seed may end in a space
        if (deck := format_deck(shuffle(deal.rules, seed))) == deal.deck or not deal.deck:
            deal.seed, deal.deck = seed, deck
            return
    raise BadRow(f"seed: {deal.seed[:40]!r} does not give this deck. Empty one of the two cells")


def _game(text: str) -> Game:
    by_name = {game.name.casefold(): game for game in GAMES.values()}
    name = " ".join(text.casefold().split())
    return by_name.get(name) or find_game(re.sub(r"[ _]", "-", name))


def _winning_line(deal: Deal, text: str) -> str:
    end, line = played(deal.rules, deal.opening, text)
    check_won(deal.rules, end)
    return format_moves(line)


def _text(text: str, longest: int) -> str:
    if len(text) > longest:
        raise ValueError(f"it is longer than {longest} characters")
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("it holds a character that is not text")
    return text


def _whole_number(text: str) -> int:
    found = re.fullmatch(r"0*([0-9]{1,7})(?:[.,]0{1,2})?", text)
    if not found or not 1 <= int(found[1]) <= HIGHEST_NUMBER:
        raise ValueError(f"{text[:40]!r} is not a whole number from 1 to {HIGHEST_NUMBER}")
    return int(found[1])


def _share(text: str) -> float:
    with suppress(ValueError):
        number = float(text.removesuffix("%").replace(",", "."))
        if 0 <= (share := round(number / 100, 6) if text.endswith("%") else number) <= 1:
            return share
    fault = f"{text[:40]!r} is not a share from 0 to 1"
    if re.fullmatch("[0-9]{1,3}", text):
        fault += f". Write {text}%, or 0.{text:0>3} if a spreadsheet has dropped the point"
    raise ValueError(fault)


def _truth(text: str) -> bool:
    if text.casefold() not in _YES + _NO:
        raise ValueError(f"{text[:40]!r} is neither true nor false")
    return text.casefold() in _YES


def _difficulty(text: str) -> str:
    if text.lower() not in list(Difficulty):
        raise ValueError(f"{text[:40]!r} is not easy, medium or hard")
    return text.lower()


def _date(text: str) -> date:
    """Only with the year first: 03/04/2027 is March in one country and April in the next."""
    if found := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?:[ T][0:.]+)?", text):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise ValueError(f"{text[:40]!r} is not a date with the year first, such as 2027-12-25")
