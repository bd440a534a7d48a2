"""The API's pictures of a table."""

import struct
import subprocess
import sys
from contextlib import ExitStack
from xml.etree.ElementTree import fromstring

import pytest

from deals.models import Daily, Deal, Shelf
from games.catalog import GAMES
from games.engine import replay
from tests.clients import answer, problem, shipped
from tests.games.tables import every_game
from web.drawing import png
from web.drawing.svg import SIZE


@pytest.fixture(autouse=True)
def _nothing_was_drawn():
    png._kept.clear()


def picture(caller, deal, kind="svg", moves=()):
    response = caller.get(f"deals/{deal.id}/picture.{kind}", data={"moves": ",".join(moves)})
    assert response.status_code == 200, response.content
    return response


def drawn_cards(svg, game):
    """Each card on the table, with its corner in pixels and its width."""
    table = fromstring(svg)[-1]
    left, top, scale = (float(word.strip("translec()")) for word in table.get("transform").split())
    return [
        (name, left + scale * int(use.get("x")), top + scale * int(use.get("y")), scale * 100)
        for use in table
        if (name := use.get("href")[1:]) in {*game.deck.cards, "back"}
    ]


def with_hidden_cards_moved(deal):
    hidden = {
        card.code for pile in deal.opening.piles.values() for card in pile.cards[: pile.hidden]
    }
    hidden -= {code for pile in deal.opening_piles.values() for code in pile}  # Spider has twins
    codes = deal.deck.split()
    places = [place for place, code in enumerate(codes) if code in hidden]
    for place, code in zip(places, [codes[place] for place in reversed(places)], strict=True):
        codes[place] = code
    return Deal.objects.create(game=deal.game, deck=" ".join(codes))


@every_game
def test_a_game_is_drawn_whole_and_inside_the_frame_from_its_opening_to_its_win(stranger, game):
    deal = shipped(game.slug)
    line = deal.line.split()
    for count in (0, len(line) // 4, len(line) // 2, len(line)):
        svg = picture(stranger, deal, moves=line[:count]).text
        piles = replay(game, deal.opening, line[:count]).piles
        cards, root = drawn_cards(svg, game), fromstring(svg)
        names = {name for name, *_ in cards} - {"back"}
        assert {card.code for name in game.tableau for card in piles[name].face_up} <= names
        assert names <= {card.code for pile in piles.values() for card in pile.face_up}
        ids = {part.get("id") for part in root.iter()}
        assert ids & game.deck.cards.keys() == names
        assert {use.get("href")[1:] for use in root.iter() if use.get("href")} <= ids
        assert not root.findall(".//{*}text")
        for _, x, y, width in cards:
            assert 20 < x < x + width < 1180
            assert 20 < y < y + 1.4 * width < 570


@pytest.mark.parametrize("slug", ["hillside-steps", "two-balconies", "three-hills"])
def test_the_busiest_tables_make_pngs_that_a_chat_takes(stranger, slug):
    response = picture(stranger, shipped(slug), "png")
    assert (response["Content-Type"], response.content[1:4]) == ("image/png", b"PNG")
    assert struct.unpack(">II", response.content[16:24]) == SIZE == (1200, 630)
    assert 100_000 < len(response.content) < 300_000  # the bare felt is under 20 KB


@pytest.mark.parametrize("slug", ["marina-golf", "three-hills", "seven-alleys", "spider-four"])
def test_decks_that_differ_only_in_hidden_cards_give_the_same_bytes(stranger, slug):
    one = shipped(slug)
    other = with_hidden_cards_moved(one)
    for kind in ("svg", "png") if slug == "seven-alleys" else ("svg",):
        first = picture(stranger, one, kind)
        png._kept.clear()
        second = picture(stranger, other, kind)
        assert (first.content, first["ETag"]) == (second.content, second["ETag"])
    one_turned, other_turned = (picture(stranger, deal, moves=["draw"]) for deal in (one, other))
    assert one_turned.content != other_turned.content


def test_the_waste_of_a_turn_of_three_shows_three(stranger):
    deal, game = shipped("klondike-three"), GAMES["klondike-three"]
    waste = [card.code for card in replay(game, deal.opening, "draw draw").piles["w"].cards]
    cards = drawn_cards(picture(stranger, deal, moves=["draw", "draw"]).text, game)
    assert [name for name, *_ in sorted(cards, key=lambda c: c[1]) if name in waste] == waste[3:]


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_a_secret_deal_is_refused_like_none_until_its_date_opens(stranger, clock, kind):
    deal = shipped()
    route = f"deals/{deal.id}/picture.{kind}"
    nothing = problem(stranger.get(f"deals/none/picture.{kind}"), 404, "not_found")
    for shelf in (Shelf.CANDIDATE, Shelf.RESERVE, Shelf.DAILY):
        Deal.objects.update(shelf=shelf, secret=True, number=None)
        if shelf == Shelf.DAILY:
            Daily.objects.create(date="2027-03-12", game=deal.game, deal=deal)
        assert answer(refusal := stranger.get(route), 404) == nothing
        assert refusal["Cache-Control"] == "no-store"
    clock("2027-03-11 10:00")
    picture(stranger, deal, kind)


def test_bad_moves_and_games_are_refused_as_elsewhere(stranger):
    route = f"deals/{shipped().id}/picture.png"
    assert problem(stranger.get(f"{route}?moves=draw,t1-w"), 422, "illegal_move")["index"] == 1
    problem(stranger.get(f"{route}?moves=<svg>%00"), 422, "unreadable_move")
    problem(stranger.get(f"{route}?moves={'draw,' * 5001}"), 422, "too_many_moves")
    problem(stranger.get("games/chess/picture.svg"), 404, "unknown_game")


def test_a_picture_is_not_help(player):
    deal = shipped()
    picture(player, deal, moves=deal.line.split()[:5])
    assert answer(player.submit({"id": deal.id}), 201)["result"]["assisted"] is False


def test_only_a_png_that_has_to_be_drawn_is_limited(stranger, throttled, settings):
    settings.THROTTLE_LIMITS = settings.THROTTLE_LIMITS | {"picture": (1, 60)}
    deal = shipped()
    route = f"deals/{deal.id}/picture.png"
    first = stranger.get(route)
    assert first["Cache-Control"] == "public, max-age=86400"
    problem(stranger.get(f"{route}?moves=draw"), 429, "throttled")
    assert stranger.get(f"{route}?moves=,&x=1").content == first.content
    picture(stranger, deal, "svg", ["draw"])
    png._kept.clear()
    assert stranger.get(route, HTTP_IF_NONE_MATCH=first["ETag"]).status_code == 304


def test_drawing_never_takes_every_thread_of_a_worker(stranger):
    with ExitStack() as others:
        while others.enter_context(png._drawing.one()):
            pass
        refusal = stranger.get("games/klondike/picture.png")
    assert problem(refusal, 429, "throttled")["detail"].startswith("Too many pictures")
    assert stranger.get("games/klondike/picture.png").status_code == 200


@pytest.mark.once
def test_a_web_worker_does_not_load_the_rasterizer():
    script = "import sys, config.wsgi, config.urls; print('resvg_py' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"
