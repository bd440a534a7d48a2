"""A smaller set, in Firefox."""

import pytest

from tests.processes import wait_until
from tests.web.firefox import FirefoxPlayer, firefox
from tests.web.lines import line_to

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow, pytest.mark.once]


@pytest.fixture(scope="module")
def running_firefox(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


@pytest.fixture
def player(running_firefox, site):
    """At an origin of their own, and so a newcomer."""
    with line_to(site) as line:
        player = FirefoxPlayer(running_firefox, line)
        yield player
        running_firefox.delete_all_cookies()


@pytest.mark.parametrize(
    ("slug", "way"),
    [
        ("three-hills", "by_taps"),
        ("volcano-eleven", "by_dragging"),
        ("seven-alleys", "by_keys"),
        ("two-balconies", "by_dragging"),
        ("spider-one", "by_taps"),
    ],
)
def test_a_game_of_each_family_is_won(player, slug, way):
    player.play(player.sit_down(f"/play/{slug}/1"), by=getattr(player, way))
    player.sees("Right on par.")


def test_a_daily_is_won_offline_across_a_reload_and_counts_later(player):
    player.go("/")
    player.sees("Par", within=".facts")
    wait_until(lambda: player.run("() => !!navigator.serviceWorker.controller"), "the worker")
    player.site.cut()
    line = player.sit_down("/play/hillside-steps/today")
    player.play(line[:9], by=player.by_taps)
    player.sit_down("/play/hillside-steps/today")
    player.play(line[9:], by=player.by_taps)
    player.sees("Your win is kept on this device")
    player.go("/")
    player.sees("1 win is waiting")
    player.site.mend()
    player.sees("1", within="#streak")
    player.run("() => localStorage.clear()")
    player.go("/")
    player.sees("1", within="#streak")
