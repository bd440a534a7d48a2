"""The page's language may not be the browser's, which the API would follow."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import CLIPBOARD

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

WORDS = {
    "en": (" of ", "Off the Mark", "Share", "Hillside Steps · no. 1"),
    "it": (" di ", "Buona la prima", "Condividi", "Scalinatella"),
}
KEPT_NAME = "async route => (await (await caches.match(route)).json()).deck.cards[0].name"


@pytest.mark.parametrize("chosen", WORDS)
def test_cards_achievements_and_the_text_to_share_are_in_the_pages(visit, site, chosen):
    of, achievement, share, title = WORDS[chosen]
    player = visit(locale="it-IT", service_workers="allow", **CLIPBOARD)
    player.context.add_cookies([{"name": "django_language", "value": chosen, "url": site.url}])
    player.look_at_today()
    assert " of " in player.page.evaluate(KEPT_NAME, "/api/v1/games/hillside-steps")
    player.sit_down("/play/hillside-steps/1")
    expect(player.page.locator(f"[aria-label*='{of}']").first).to_be_attached()
    expect(player.page.locator("[aria-label*=undefined]")).to_have_count(0)
    player.play(player.line(), by=player.by_keys)
    player.sees(achievement)
    player.press(share)
    player.wait_until(lambda: player.page.evaluate("navigator.clipboard.readText()"), "the text")
    assert title in player.page.evaluate("navigator.clipboard.readText()")
