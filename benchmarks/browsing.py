"""A player at Chromium on a phone, for this release of the site or an earlier one."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

import click
from playwright.sync_api import Page, sync_playwright

from games.catalog import GAMES

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PREFERENCES = {"autoFinish": False}  # it would leave the solver's line
LESSONS = dict.fromkeys(["figures", *(game.family for game in GAMES.values())], "done")
FINGER_MS = 400  # from one tap to the next
MOST_PLACES = 12
INDEX_OF_CARD = """([pile, length]) => {
    const cards = [...document.querySelectorAll(`.card[data-pile="${pile}"]`)];
    const found = cards.find(card => card.dataset.depth == cards.length - length)
        ?? document.querySelector(`.slot[data-pile^="${pile}"]`);
    window.touched = found;
    const box = found.getBoundingClientRect();
    return [box.left + box.width * 0.2, box.top + box.height * 0.1];
}"""
WHERE_IT_WENT = 'touched.matches(".held") ? "held" : touched.dataset.pile'

beside_option = click.option(
    "--beside",
    type=click.Path(exists=True, dir_okay=False),
    help="The `pazienza` command of another release, to measure in the same run.",
)


@contextmanager
def phone(port: int, token: str, zone: str = "UTC") -> Iterator[Page]:
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise click.ClickException("Chromium is not installed.")
    stored = {"token": token, "preferences": PREFERENCES, "lessons": LESSONS}
    kept = {f"pazienza:{key}": json.dumps(value) for key, value in stored.items()}
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program, args=QUIET).new_page(
            base_url=f"http://127.0.0.1:{port}",
            viewport={"width": 390, "height": 720},
            device_scale_factor=2,
            has_touch=True,
            is_mobile=True,
            timezone_id=zone,
        )
        page.goto("/healthz")
        page.evaluate("kept => { Object.assign(localStorage, kept) }", kept)
        yield page


def sit_down(page: Page, path: str) -> None:
    page.goto(path)
    page.locator(".card").first.wait_for()


def make_move(page: Page, move: str) -> None:
    count = int(page.locator("#moves").inner_text())
    if found := re.fullmatch(r"(\w+)[-+](\w+)(?::(\d+))?", move):
        source, target = sorted(found.group(1, 2), key=lambda pile: "+" in move and pile == "s")
        _shift(page, source, target, int(found[3] or 1), "f" if "+" in move else target)
    elif page.locator(".card[data-pile=s]:not([data-code=''])").count():
        page.keyboard.press("d")  # a tap would pick that card up
    else:
        _tap(page, "s")
    page.locator(f"#moves:text-is('{count + 1}')").wait_for()


def _shift(page: Page, source: str, target: str, length: int, landing: str) -> None:
    """Tap the card, and again for as long as it lands in the wrong place."""
    for _ in range(MOST_PLACES):
        _tap(page, source, length)
        if (source := page.evaluate(WHERE_IT_WENT)) == "held":
            _tap(page, target)
        if re.fullmatch(rf"held|{landing}[a-z]?", source):
            return
    raise click.ClickException(f"No tap moves the card to {target}.")


def _tap(page: Page, pile: str, length: int = 1) -> None:
    page.touchscreen.tap(*page.evaluate(INDEX_OF_CARD, [pile, length]))
    page.wait_for_timeout(FINGER_MS)
