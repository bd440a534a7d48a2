import json

import pytest

from games.catalog import GAMES
from games.decks import format_deck, parse_deck, parse_decks
from games.errors import BadDeck
from games.shuffle import shuffle
from tests.games.tables import every_game

GAME = GAMES["marina-golf"]
DECKS = [shuffle(GAME, "1"), shuffle(GAME, "2")]
ONE, TWO = map(format_deck, DECKS)
CLEAN = f"{ONE}\n{TWO}\n"

AS_PEOPLE_SAVE_IT = {
    "lower case": CLEAN.lower().encode(),
    "commas": CLEAN.replace(" ", ", ").encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "ten as 10": CLEAN.replace("T", "10").encode(),
    "blank lines": f"\n{ONE}\n \n,,,\n{TWO}".encode(),
    "a comment": f"# two decks\n{CLEAN}".encode(),
    "a code fence": f"```text\n{CLEAN}```\n".encode(),
    "a spreadsheet's separator line": f"sep=;\n{CLEAN.replace(' ', ';')}".encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "suit signs": CLEAN.replace("H", "♥️").replace("S", "♠").encode(),
    "json arrays": "\n".join(json.dumps(deck.split()) for deck in (ONE, TWO)).encode(),
}


@pytest.mark.parametrize("content", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_a_file_reads_like_a_clean_one(content):
    assert parse_decks(GAME, content) == DECKS


@every_game
def test_a_written_deck_reads_back(game):
    cards = shuffle(game, "round trip")
    assert parse_deck(game, format_deck(cards)) == cards


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (ONE.replace("5H", ""), r"line 3: missing: 5H \(5 of Hearts\)$"),
        (ONE + " 5H", r"line 3: repeated: 5H \(5 of Hearts\)$"),
        (ONE.replace("5H", "KS"), r"line 3: missing: 5H .*; repeated: KS "),
        (ONE.replace("5H", "5B"), r"line 3: '5B' is not a card of Marina Golf"),
        ("AS", r"line 3: missing: AC .* and 46 more"),
    ],
)
def test_a_wrong_deck_is_refused_with_its_line_and_its_card(line, message):
    with pytest.raises(BadDeck, match=message):
        parse_decks(GAME, f"{TWO}\n\n{line}\n".encode())
