"""The cards that the site shows are the decks' drawings, and weigh little."""

import base64
import re

import pytest
from playwright.sync_api import expect

from games.cards import FRENCH, ITALIAN
from tests.web.visitors import PHONE
from web.card_editions import EDITIONS
from web.card_sheets import draw_sheet, sheet_path

pytestmark = pytest.mark.xdist_group("site")

every_deck = pytest.mark.parametrize("deck", [FRENCH, ITALIAN], ids=lambda deck: deck.name)

# The pictures side by side, as the scripts make them, or else as the released symbols.
LAY_OUT = """async ([deck, names, asSymbols]) => {
    const {picture} = await import("/static/js/table/cards.js");
    document.body.replaceChildren(...names.map((name, place) => {
        const made = picture(deck, name);
        if (asSymbols) made.innerHTML = `<use href="/static/cards/${deck}.svg#${name}"/>`;
        Object.assign(made.style, {position: "absolute", top: 0, left: `${place * 60}px`, width: "55px"});
        return made;
    }));
}"""
# For each picture, how many of its pixels plainly differ between two screenshots.
COMPARE = """async ([shots, count]) => {
    const [one, other] = await Promise.all(shots.map(async shot => {
        const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), c => c.charCodeAt())]));
        const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
        pen.drawImage(bitmap, 0, 0);
        return Array.from({length: count}, (_, place) => pen.getImageData(place * 180, 0, 180, 240).data);
    }));
    return one.map((pixels, place) => pixels.filter((value, at) => Math.abs(value - other[place][at]) > 64).length);
}"""
COUNT_SHEETS = "performance.getEntries().filter(entry => entry.name.includes('/sheets/')).length"
READ_TILES = """() => Object.fromEntries([...document.querySelectorAll(".tile[data-game]")].map(tile => [
    tile.dataset.game,
    [...tile.querySelectorAll(".face")].map(({dataset: {pile, depth, face}}) => [pile, +depth, face]),
]))"""


@every_deck
@pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: edition.suffix or "usual")
def test_the_sheets_are_up_to_date(deck, edition):
    is_current = sheet_path(deck, edition).read_text() == draw_sheet(deck, edition)
    assert is_current, "run `python manage.py draw_sheets`"


@pytest.mark.slow
@every_deck
def test_every_picture_is_its_drawing_and_as_sharp(visit, deck):
    names = [*deck.cards, "back", *(f"suit-{suit}" for suit in deck.suits)]
    page = visit(viewport={"width": 60 * len(names), "height": 80}, device_scale_factor=3).page
    shots = []
    for as_symbols in (False, True):
        page.goto("/guides/streaks")
        with page.expect_request_finished(lambda request: f"{deck.name}.svg" in request.url):
            page.evaluate(LAY_OUT, [deck.name, names, as_symbols])
        page.wait_for_load_state("networkidle")
        shots.append(base64.b64encode(page.screenshot()).decode())
    differences = dict(zip(names, page.evaluate(COMPARE, [shots, len(names)]), strict=True))
    assert {name: count for name, count in differences.items() if count > 10} == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "decks"),
    [("/", 2), ("/games", 2), ("/play/spider-four/1", 1), ("/play/seven-alleys/1", 1)],
)
def test_a_first_visit_is_light(visit, path, decks):
    visitor = visit(**PHONE, service_workers="block")
    page = visitor.page
    tools = visitor.context.new_cdp_session(page)
    tools.send("Performance.enable")
    visitor.open(path)
    visitor.wait_until(lambda: page.evaluate(COUNT_SHEETS) == decks, "the sheets")
    page.screenshot()  # by when they are drawn
    tools.send("HeapProfiler.collectGarbage")
    metrics = {one["name"]: one["value"] for one in tools.send("Performance.getMetrics")["metrics"]}
    assert 1000 < metrics["Nodes"] < 5000  # it counts shadow trees, and the nodes inside images
    sizes = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 200_000


def test_today_is_sent_with_no_made_up_face(client):
    tiles = re.findall(r'<svg class="sample".*?</svg>', client.get("/").text)
    assert len(tiles) == 7
    assert set(re.findall(r'data-face="(\w+)"', "".join(tiles))) == {"back"}


@pytest.mark.slow
def test_todays_tiles_show_todays_deals(visit, site):
    visitor = visit()
    visitor.open("/")
    expect(visitor.page.locator(".tile[data-game] .level")).to_have_count(7)
    tiles = visitor.page.evaluate(READ_TILES)
    deals = site.call("/api/v1/daily")[1]["deals"]
    assert tiles.keys() == {deal["game"] for deal in deals}
    for deal in deals:
        in_sight = [
            [pile, depth, code or "back"]
            for pile, codes in deal["piles"].items()
            for depth, code in enumerate(codes)
            if pile.startswith("t") or depth == len(codes) - 1
        ]
        assert sorted(tiles[deal["game"]]) == sorted(in_sight)
