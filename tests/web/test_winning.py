"""Every game is won through the page, by taps alone and by keyboard alone."""

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from tests.web.visitors import PHONE

pytestmark = pytest.mark.xdist_group("site")


def every_game(*quick):
    """All but the quick ones are marked slow."""
    games = [pytest.param(slug, marks=[] if slug in quick else pytest.mark.slow) for slug in GAMES]
    return pytest.mark.parametrize("slug", games)


def win(player, slug, way):
    player.sit_down(f"/play/{slug}/1").play(player.line(), by=getattr(player, way))
    expect(player.page.get_by_role("dialog")).to_contain_text("Right on par.")


@every_game("pyramid-thirteen", "two-balconies")
def test_by_taps(visit, slug):
    # A solver's Spider line may pass up a finished run, which the obvious move never does.
    preferences = {"autoFinish": False, "tapMoves": GAMES[slug].family != "spider"}
    win(visit(preferences=preferences, **PHONE), slug, "by_taps")


@every_game("volcano-eleven")
def test_by_keyboard(visit, slug):
    win(visit(preferences={"autoFinish": False}, **PHONE), slug, "by_keys")
