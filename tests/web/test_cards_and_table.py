"""The choices of deck, back, felt and hand."""

import re

import pytest
from playwright.sync_api import expect

from games.cards import FRENCH, ITALIAN
from tests.web.visitors import PHONE, SIDEWAYS, Held
from web.card_editions import AS_DRAWN, EDITIONS, FOUR_INKS, Printer
from web.static_files import SITE_FOLDER

pytestmark = pytest.mark.xdist_group("site")

TURNING_THREE = "/play/klondike-three/1"
CHOSEN = {"fourColours": True, "largeIndexes": True, "back": "lemons", "felt": "wine"}
WINE = "rgb(83, 27, 41)"
PLACES = """selector => [...document.querySelectorAll(selector)].filter(one => !one.hidden)
    .map(one => one.getBoundingClientRect()).map(({x, y}) => [Math.round(y), x])"""


def channels(colour):
    shares = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    return [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in shares]


def contrast(*colours):
    """As WCAG defines it."""
    dark, light = sorted(0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in map(channels, colours))
    return (light + 0.05) / (dark + 0.05)


def test_the_tables_words_and_focus_stand_out_on_every_felt_in_both_themes():
    felts = re.findall(r"(?:light|dark), (#\w{6})", (SITE_FOLDER / "css/felts.css").read_text())
    assert len(felts) == 5 * 4
    assert min(contrast(felt, "#f7f2e6") for felt in felts) >= 4.5
    assert min(contrast(felt, "#f5c844") for felt in felts) >= 3


@pytest.mark.parametrize(
    ("deck", "light", "dark"), [("french", "DH", "CS"), ("italian", "CD", "BS")]
)
def test_four_colours_differ_without_red_and_green(deck, light, dark):
    inks = FOUR_INKS[deck]
    assert min(contrast(inks[one].band, inks[other].band) for one in light for other in dark) > 4
    blues = {suit: channels(ink.band)[2] for suit, ink in inks.items()}
    assert min(abs(blues[one] - blues[other]) for one, other in (light, dark)) > 0.5


@pytest.mark.parametrize("deck", [FRENCH, ITALIAN], ids=lambda deck: deck.name)
def test_every_reprinted_rank_stands_out_on_its_band(deck):
    for edition in {*EDITIONS} - {AS_DRAWN}:
        printer = Printer(deck, edition)
        for card in deck.cards:
            shapes = printer.shapes(card)
            [band] = [shape for shape in shapes if shape.outline.get("d") == printer.layout.band]
            rank = shapes[shapes.index(band) + 1]
            assert contrast(band.paint["fill"], rank.paint["stroke"]) >= 4.5, (card, edition)


@pytest.mark.slow
def test_a_look_is_there_before_any_module_and_fetches_only_its_own_pictures(visit):
    player = visit(preferences=CHOSEN)
    scripts = Held(player.page, "**/js/pages/*.js")
    player.page.goto(TURNING_THREE, wait_until="commit")
    expect(player.page.locator("body")).to_have_css("background-color", WINE)
    scripts.release()
    player.wait_for_table()
    player.wait_until(lambda: player.sent("GET", "lemons.svg"), "the back")
    player.wait_until(lambda: player.sent("GET", "large.svg"), "the faces")
    pictures = {one.url.rpartition("/")[2] for one in player.requests if "/cards/" in one.url}
    assert pictures == {"french-four-large.svg", "lemons.svg"}


@pytest.mark.slow
def test_choices_reach_other_tabs_and_keep_what_was_stored_before(visit, site):
    player = visit(**PHONE, preferences={"tapMoves": False})
    player.context.add_cookies([{"name": "theme", "value": "dark", "url": site.url}])
    table = player.sit_down(TURNING_THREE).page
    settings = player.in_another_tab()
    settings.open("/settings")
    expect(settings.page.get_by_label("Theme")).to_have_value("dark")
    settings.page.get_by_label("Theme").select_option("light")
    settings.page.get_by_role("radio", name="Wine").check()
    expect(table.locator("body")).to_have_css("background-color", WINE)
    assert settings.barriers() == []

    table.bring_to_front()
    player.press("Help")
    player.press("Cards and table")
    expect(table.get_by_role("radio", name="Wine")).to_be_checked()
    table.get_by_label("Large indexes").check()
    expect(settings.page.get_by_label("Large indexes")).to_be_checked()
    assert player.barriers() == []
    kept = {"tapMoves": False, "felt": "wine", "largeIndexes": True}
    assert kept.items() <= player.stored("preferences").items()


@pytest.mark.slow
def test_a_left_handed_table_is_mirrored_at_once_and_plays_by_keys_and_dragging(visit):
    player = visit(viewport=PHONE["viewport"]).sit_down(TURNING_THREE)
    page, line = player.page, player.line()
    assert player.place_of("s")[0] < player.place_of("w")[0]
    player.press("Help")
    player.press("Cards and table")
    page.get_by_label("Left-handed layout").check()
    page.keyboard.press("Escape")
    assert player.place_of("s")[0] > player.place_of("w")[0]
    expect(page.locator(".tools > :last-child")).to_have_id("undo")

    from_waste = next(count for count, move in enumerate(line, 1) if move.startswith("w-"))
    player.play(line[:from_waste], by=player.by_dragging)
    for room in (PHONE, SIDEWAYS):
        page.set_viewport_size(room["viewport"])
        expect(page.locator(".tools.turned")).to_have_count(int(room is PHONE))
        player.play(line[player.move_count() :][:2], by=player.by_keys)
        tools = page.evaluate(PLACES, ".tools > *")
        assert tools == sorted(tools)
        handles = page.locator(".handle").evaluate_all("all => all.map(one => one.dataset.handle)")
        piles = [page.evaluate(PLACES, f'.slot[data-pile="{pile}"]') for pile in handles]
        assert piles == sorted(piles)
    assert {x for _, x in tools} == {0}
