"""Every table fits its screen. Positions are put on a board directly, since play reaches few."""

import random

import pytest

from games import engine
from games.catalog import GAMES
from games.decks import parse_deck
from games.shuffle import shuffle
from games.view import visible_piles
from tests.web.visitors import KLONDIKE, PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

SCREENS = [
    "360x640",
    "390x720",
    "390x844",
    "740x360",
    "844x390",
    "768x1024",
    "1366x657",
    "1920x1000",
]

# A board of the test's own, in place of the page's.
MOUNT = """async ([deck, slots]) => {
    const page = document.querySelector("script[type=module][src]").src;
    const {Board} = await import(new URL("../table/board.js", page));
    const old = document.querySelector("#room"), room = old.cloneNode();
    old.replaceWith(room);
    window.board = new Board(room, deck, slots);
    window.arrangements = 0;
    board.mount(() => arrangements++);
}"""
FAULTS = """piles => {
    board.show(piles);
    const room = board.room.getBoundingClientRect(), page = document.documentElement;
    const scrolls = [page, board.room].some(
        one => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight);
    const faults = scrolls || room.bottom > innerHeight ? ["the page scrolls"] : [];
    for (const {id, fan} of board.slots) {
        const cards = board.cardsOn(id), shown = {down: Infinity, right: 3, none: 1}[fan];
        for (const [depth, {element, code}] of cards.entries()) {
            const {left, top, right, bottom, width} = element.getBoundingClientRect();
            const out = Math.max(room.left - left, room.top - top, right - room.right, bottom - room.bottom);
            if (out > 1) faults.push(`${id} ${depth} is outside`);
            if (!code || cards.length - depth > shown) continue;
            const isSeen = ([x, y]) => document.elementFromPoint(left + width * x, top + width * y) === element;
            if (width < 32) faults.push(`${id} ${depth} is too small`);
            if (!isSeen([0.28, 0.25]) || ![[0.84, 0.24], [0.14, 0.48]].some(isSeen))
                faults.push(`${id} ${depth} hides its index`);
        }
    }
    return faults;
}"""


def mount(page, game):
    page.evaluate(MOUNT, [game.deck.name, [slot._asdict() for slot in game.slots()]])


def after_random_moves(game, count):
    position, chance = engine.deal(game, shuffle(game, "1")), random.Random(1)
    for _ in range(count):
        if moves := engine.legal_moves(game, position):
            position = engine.play(game, position, chance.choice(moves))
    return visible_piles(position)


def with_a_long_column(game, down, up):
    """Its cards come from the other piles, and its suits alternate so that no run closes up."""
    piles = {name: list(pile) for name, pile in after_random_moves(game, 0).items()}
    for _ in range(down + up - len(piles.pop("t2"))):
        max(piles.values(), key=len).pop(0)
    suits = {"french": "SH", "italian": "SC"}[game.deck.name]
    return piles | {"t2": [None] * down + [f"7{suits[depth % 2]}" for depth in range(up)]}


def positions(game):
    long_columns = {
        "Klondike": [(6, 13)],
        "FreeCell": [(0, 14)],
        "Spider": [(5, 19), (5, 25)],
    }.get(type(game).__name__, [])
    yield from (after_random_moves(game, count) for count in (0, 15))
    yield from (with_a_long_column(game, *lengths) for lengths in long_columns)


@pytest.mark.parametrize("screen", SCREENS)
def test_every_card_is_on_the_screen_with_its_index_showing(visit, screen):
    width, height = map(int, screen.split("x"))
    page = visit(viewport={"width": width, "height": height}).sit_down(KLONDIKE).page
    for game in GAMES.values():
        mount(page, game)
        for piles in positions(game):
            assert page.evaluate(FAULTS, piles) == [], game.slug


def test_a_table_fits_again_when_the_phone_is_turned(visit):
    page = visit(**PHONE).sit_down(KLONDIKE).page
    game = GAMES["spider-four"]
    piles = with_a_long_column(game, 5, 19)
    mount(page, game)
    page.evaluate("piles => board.show(piles)", piles)
    with page.expect_console_message(lambda message: message.text == "resized"):
        page.evaluate(
            "new ResizeObserver(() => innerWidth > innerHeight && console.log('resized')).observe(board.room)"
        )
        page.set_viewport_size({"width": 740, "height": 360})
    assert page.evaluate("arrangements") >= 2
    assert page.evaluate(FAULTS, piles) == []


def test_a_move_touches_only_its_piles_and_forces_no_layout(visit):
    player = visit(**PHONE).sit_down(KLONDIKE)
    game = GAMES["klondike"]
    opening = engine.deal(game, shuffle(game, "1"))
    mount(player.page, game)
    player.page.evaluate("piles => board.show(piles)", visible_piles(opening))
    touched, count, layouts = player.page.evaluate(
        """piles => {
            const watcher = new MutationObserver(() => {});
            watcher.observe(board.element, {subtree: true, attributes: true, childList: true});
            let layouts = 0;
            Element.prototype.getBoundingClientRect = () => layouts++;
            for (const size of ["clientWidth", "clientHeight"])
                Object.defineProperty(board.room, size, {get: () => layouts++});
            board.mark("held", []);
            board.show(piles);
            board.mark("held", [board.topOf("w")]);
            const cards = watcher.takeRecords().map(({target}) => target.closest("[data-pile]"));
            const names = cards.filter(Boolean).map(({dataset}) => dataset.pile + dataset.depth);
            return [names, board.element.querySelector(".stock-count").textContent, layouts];
        }""",
        visible_piles(engine.replay(game, opening, "draw")),
    )
    assert (set(touched), count, layouts) == ({"w0", "s21"}, "23", 0)


def test_a_card_is_dragged_to_the_column_under_its_own_on_a_folded_table(visit, site):
    game = GAMES["two-balconies"]
    downward = {f"t{column}-t{column + 4}" for column in range(1, 5)}
    for number in range(1, 30):
        deal = site.call(f"/api/v1/games/{game.slug}/numbered/{number}")[1]
        opening = engine.deal(game, parse_deck(game, " ".join(deal["deck"])))
        if moves := downward & set(map(str, engine.legal_moves(game, opening))):
            break
    player = visit(viewport=PHONE["viewport"]).sit_down(f"/play/{deal['id']}")
    assert player.place_of("t5")[0] == player.place_of("t1")[0]
    player.play([min(moves)], by=player.by_dragging)
