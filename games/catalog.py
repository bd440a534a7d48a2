"""Every game. Once a game has shipped its rules never change: a new rule is a new slug."""

from collections.abc import Mapping

from games.cards import FRENCH, ITALIAN
from games.errors import UnknownGame
from games.families.freecell import FreeCell
from games.families.golf import Golf
from games.families.klondike import Klondike
from games.families.layouts import columns, peaks, pyramid
from games.families.pairs import Pairs
from games.families.spider import Spider
from games.game import Game
from games.language import _

_ALL: list[Game] = [
    Golf(
        slug="hillside-steps",
        name="Hillside Steps",
        deck=ITALIAN,
        layout=columns(5, height=5),
        daily=True,
    ),
    Pairs(
        slug="volcano-eleven",
        name="Volcano Eleven",
        deck=ITALIAN,
        layout=pyramid(6),
        total=11,
        daily=True,
    ),
    Pairs(
        slug="pyramid-thirteen",
        name="Pyramid Thirteen",
        deck=FRENCH,
        layout=pyramid(7),
        total=13,
        daily=True,
    ),
    Golf(
        slug="marina-golf",
        name="Marina Golf",
        deck=FRENCH,
        layout=columns(7, height=5),
        daily=True,
    ),
    Golf(
        slug="three-hills",
        name="Three Hills",
        deck=FRENCH,
        layout=peaks(3),
        wraps=True,
        daily=True,
    ),
    Klondike(slug="seven-alleys", name="Seven Alleys", deck=ITALIAN, daily=True),
    FreeCell(
        slug="two-balconies",
        name="Two Balconies",
        deck=ITALIAN,
        columns=8,
        cell_count=2,
        daily=True,
    ),
    Klondike(slug="klondike", name="Klondike", deck=FRENCH, classic=True),
    Klondike(slug="klondike-three", name="Klondike, Turn Three", deck=FRENCH, turn=3),
    Spider(slug="spider-one", name="Spider, One Suit", deck=FRENCH, suits="S" * 8, classic=True),
    Spider(slug="spider-two", name="Spider, Two Suits", deck=FRENCH, suits="HS" * 4),
    Spider(slug="spider-four", name="Spider, Four Suits", deck=FRENCH, suits="CDHS" * 2),
]

GAMES: Mapping[str, Game] = {game.slug: game for game in _ALL}
DAILY_GAMES: tuple[Game, ...] = tuple(game for game in _ALL if game.daily)


def find_game(slug: str) -> Game:
    if slug not in GAMES:
        message = _("There is no game {slug}. The games are {slugs}.")
        raise UnknownGame(message.format(slug=repr(slug[:40]), slugs=", ".join(GAMES)))
    return GAMES[slug]
