"""Every game is won through the page, by taps alone and by keyboard alone."""

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from tests.web.visitors import PHONE

pytestmark = pytest.mark.xdist_group("winning")


@pytest.mark.parametrize("way", ["by_taps", "by_keys"])
@pytest.mark.parametrize("slug", GAMES)
def test_a_game_is_won(visit, slug, way):
    player = visit(preferences={"autoFinish": False}, **PHONE).sit_down(f"/play/{slug}/1")
    player.play(player.line(), by=getattr(player, way))
    expect(player.page.get_by_role("dialog")).to_contain_text("Right on par.")
