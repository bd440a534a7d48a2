"""The table that we deal is the table that the other program shows."""

import json
import re

import pytest
from click.testing import CliRunner

from cli.main import main
from games.catalog import GAMES
from games.decks import format_deck, parse_deck, parse_decks
from games.engine import deal, replay
from games.errors import BadDeck
from games.shuffle import shuffle
from tests.games.printed import PYSOL_GOLF, PYSOL_KLONDIKE, SOLVER_BOARD, SOLVER_DIGITS

KLONDIKE, GOLF = GAMES["klondike"], GAMES["marina-golf"]


def printed(game, cards):
    """The board of a deck. Its talon is found by drawing, as a player would."""
    opening = deal(game, cards)
    draws = range(1, len(opening.piles["s"].cards) + 1)
    talon = [replay(game, opening, ["draw"] * count).piles["w"].top for count in draws]
    lines = [f"Talon: {format_deck(talon)}"]
    lines += [f"Foundations: {card}" for card in opening.piles["w"].cards]
    for pile in (opening.piles[name] for name in game.tableau):
        face_down = [f"<{card}>" for card in pile.cards[: pile.hidden]]
        lines.append(" ".join([*face_down, format_deck(pile.face_up)]))
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(("game", "board"), [(KLONDIKE, PYSOL_KLONDIKE), (GOLF, PYSOL_GOLF)])
def test_a_board_of_pysol_is_dealt_card_for_card(game, board):
    assert printed(game, parse_deck(game, board)) == board.replace("10", "T")


@pytest.mark.parametrize("text", [SOLVER_DIGITS, SOLVER_BOARD], ids=["digits", "board"])
def test_klondike_solvers_deal_is_dealt_as_it_shows_it(text):
    shown = re.sub(r"(?m)^Foundations.*\n|==> | <==|^: ", "", SOLVER_BOARD)
    assert printed(KLONDIKE, parse_deck(KLONDIKE, text)) == shown
    assert parse_deck(GAMES["klondike-three"], text) == parse_deck(KLONDIKE, text)


@pytest.mark.parametrize("slug", ["seven-alleys", "hillside-steps"])
def test_the_italian_deck_has_boards_too(slug):
    cards = shuffle(game := GAMES[slug], "1")
    assert parse_deck(game, printed(game, cards)) == cards


@pytest.mark.parametrize(("size", "between"), [(3, " "), (3, ",\n"), (78, "\n")])
def test_digits_may_be_parted_between_cards(size, between):
    parted = between.join(re.findall(f".{{{size}}}", SOLVER_DIGITS))
    assert parse_deck(KLONDIKE, parted) == parse_deck(KLONDIKE, SOLVER_DIGITS)


AS_PASTED = {
    "lower case": PYSOL_KLONDIKE.lower(),
    "T for 10": PYSOL_KLONDIKE.replace("10", "T"),
    "no marks": re.sub("[<>]", "", PYSOL_KLONDIKE),
    "indented and spaced": "\ufeff  " + PYSOL_KLONDIKE.replace("\n", " \r\n\r\n\t"),
    "fenced": f"# deal 24\n```\n{PYSOL_KLONDIKE}```",
    "quoted cells": re.sub(r"\S+", r'"\g<0>",', PYSOL_KLONDIKE),
}


@pytest.mark.parametrize("text", AS_PASTED.values(), ids=AS_PASTED)
def test_a_board_reads_however_it_was_pasted(text):
    assert parse_deck(KLONDIKE, text) == parse_deck(KLONDIKE, PYSOL_KLONDIKE)


def test_a_file_may_mix_every_form():
    plain = format_deck(shuffle(KLONDIKE, "1"))
    texts = [PYSOL_KLONDIKE, SOLVER_BOARD, SOLVER_DIGITS, PYSOL_KLONDIKE, plain]
    content = "\n".join(text.strip() for text in texts).encode()
    assert parse_decks(KLONDIKE, content) == [parse_deck(KLONDIKE, text) for text in texts]


def without(text, start):
    return re.sub(f"(?m)^{start}.*\n", "", text)


TALON, *COLUMNS = PYSOL_KLONDIKE.splitlines()
REFUSED = [
    (GOLF, PYSOL_KLONDIKE, "line 1: the talon has 24 cards, and in Marina Golf it starts with 16"),
    (KLONDIKE, PYSOL_GOLF, "line 1: the talon has 16 cards"),
    (GOLF, without(PYSOL_GOLF, "Found"), "line 1: .* needs a 'Foundations:' line"),
    (GOLF, without(PYSOL_GOLF, "Talon"), "line 1: .* needs a 'Talon:' line"),
    (GOLF, PYSOL_GOLF.replace(": JH", ": -"), "line 2: the foundation has 0 cards"),
    (GOLF, PYSOL_GOLF.replace("5H", "<5H>"), "line 4: column 2 .* no card face down"),
    (KLONDIKE, "\n".join([TALON, *COLUMNS[::-1]]), "line 2: column 1 has 7 cards"),
    (KLONDIKE, "\n".join([TALON, *COLUMNS[:-1]]), "line 1: this board has 6 columns"),
    (KLONDIKE, without(PYSOL_KLONDIKE, "<4C") + SOLVER_BOARD, "line 1: this board has 6 columns"),
    (KLONDIKE, PYSOL_KLONDIKE.replace("<7H> 9H", "9H <7H>"), "line 3: .* all but its last card"),
    (KLONDIKE, PYSOL_KLONDIKE.replace("<7H>", "<??>"), r"line 3: '\?\?' is not a card"),
    (KLONDIKE, PYSOL_KLONDIKE.replace("9H", "9S"), "line 1: missing: 9H .*; repeated: 9S"),
    (KLONDIKE, PYSOL_KLONDIKE + "Solved!", "line 9: 'Solved!' is not a card"),
    (KLONDIKE, PYSOL_KLONDIKE * 2, "cards for 2 decks"),
    (KLONDIKE, SOLVER_BOARD.replace("H-0", "H-A"), "line 1: .* has begun"),
    (KLONDIKE, re.sub(r"==> (..)", r"\1 ==>", SOLVER_BOARD), "line 2: cards have been drawn"),
    (KLONDIKE, SOLVER_DIGITS[1:], "is not three digits to a card"),
    (KLONDIKE, "015" + SOLVER_DIGITS[3:], "'015' is not a card: .* 4 for Spades"),
    (KLONDIKE, "014", "missing: AC"),
    (KLONDIKE, "Game: 37547", "KlondikeSolver /G 37547 /O 1"),
    (KLONDIKE, "# nothing\n", "there is no deck"),
    (GAMES["seven-alleys"], SOLVER_DIGITS, "is not a card of Seven Alleys"),
    (GAMES["three-hills"], PYSOL_GOLF, "Three Hills is not read from a board"),
    (GAMES["spider-one"], PYSOL_KLONDIKE, "is not read from a board"),
]


@pytest.mark.parametrize(("game", "text", "cause"), REFUSED, ids=[case[2] for case in REFUSED])
def test_what_is_not_this_games_opening_is_refused_with_the_cause(game, text, cause):
    with pytest.raises(BadDeck, match=cause):
        parse_deck(game, text)


def test_the_command_line_solves_a_file_of_boards():
    arguments = ["solve", GOLF.slug, "--decks", "-", "--json", "--first"]
    plain = format_deck(parse_deck(GOLF, PYSOL_GOLF))
    output = CliRunner().invoke(main, arguments, PYSOL_GOLF + plain).stdout
    of_board, of_deck = (json.loads(line) | {"ms": 0} for line in output.splitlines())
    assert of_board == of_deck
