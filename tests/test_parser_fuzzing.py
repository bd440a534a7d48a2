"""Whatever the text, a parser gives a value or its own kind of refusal."""

import os
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from curation.rows import BadRow, deal_of
from curation.seeds import SHIPPED
from curation.sheets import BadFile, read_rows, write_csv
from games.catalog import GAMES
from games.decks import format_deck, parse_decks
from games.engine import replay
from games.errors import BadDeck, MoveError
from games.moves import split_moves
from tests.games.tables import opening

fuzzing = settings(max_examples=40 * int(os.environ.get("PAZIENZA_FUZZ", "3")))
any_game = st.sampled_from(list(GAMES.values()))

JSON_ROW = (SHIPPED / "three-hills.jsonl").read_bytes().splitlines()[0]
CSV_ROW = write_csv([read_rows(JSON_ROW)[0].cells])
AWKWARD = [
    b'"',
    b",",
    b";",
    b"\r",
    b"\n",
    b"\0",
    b"\xff\xfe",
    b"\\ud800",
    b"9" * 5000,
    b"[" * 2000,
    b"%",
]


@st.composite
def damaged(draw, content):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(content)))
        insert = draw(st.sampled_from(AWKWARD) | st.binary(max_size=6))
        content = content[:start] + insert + content[start + draw(st.integers(0, 8)) :]
    return content


def check_moves(game, text):
    count = replay(game, opening(game, 1), text).move_count
    assert count == len(split_moves(text))
    return count


def check_decks(game, content):
    decks = parse_decks(game, content)
    assert all(sorted(deck) == sorted(game.ordered_deck) for deck in decks)
    return len(decks)


def check_imports(content):
    solved = [deal for row in read_rows(content) if (deal := deal_of(row.cells)).line]
    assert all(deal.rules.is_won(replay(deal.rules, deal.opening, deal.line)) for deal in solved)
    return len(solved)


def test_what_is_whole_is_not_refused():
    """A parser that refused everything would pass the rest."""
    game = GAMES["three-hills"]
    assert check_moves(game, "draw, draw") == 2
    assert check_decks(game, format_deck(game.ordered_deck).encode()) == 1
    assert check_imports(JSON_ROW) == check_imports(CSV_ROW) == 1


@fuzzing
@given(any_game, st.text("tcfswdrae0123456789-+:, ", max_size=20) | st.text(max_size=20))
def test_moves(game, text):
    with suppress(MoveError):
        check_moves(game, text)


@fuzzing
@given(any_game, st.data())
def test_decks(game, data):
    with suppress(BadDeck):
        check_decks(game, data.draw(damaged(format_deck(game.ordered_deck).encode())))


@fuzzing
@given(damaged(JSON_ROW) | damaged(CSV_ROW))
def test_imports(content):
    with suppress(BadFile, BadRow):
        check_imports(content)
