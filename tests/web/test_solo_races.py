"""A race against a replay: the careful player's game, or a friend's."""

import pytest
from playwright.sync_api import expect

from tests.live import winning_moves
from tests.web.visitors import PHONE

pytestmark = pytest.mark.xdist_group("site")

BY_HAND = PHONE | {"preferences": {"autoFinish": False}}


def rival_of(racer):
    return racer.page.locator(".racers li").filter(has_text="Replay")


@pytest.mark.slow
def test_a_player_beats_the_careful_player_and_no_race_is_recorded(visit):
    racer = visit(**BY_HAND)
    racer.open("/races")
    racer.page.locator("#solo").get_by_label("Game").select_option("Volcano Eleven")
    racer.page.get_by_label("Its pace").select_option("Relaxed")
    assert racer.barriers() == []
    racer.press("Race the careful player")
    racer.wait_for_table()
    first_deal, line = racer.deal_id, racer.line()
    racer.sees("A replay of the careful player’s game. It sets off at your first move.")
    expect(rival_of(racer)).to_contain_text("Replay · Careful player")
    racer.play(line[:9], by=racer.by_taps)
    assert racer.barriers() == []

    racer.page.goto("/races")
    expect(racer.page.locator("#solo-races")).to_contain_text("Under way")
    racer.page.locator("#solo-races").get_by_role("link").click()
    expect(rival_of(racer)).to_be_visible()
    racer.play(line[9:], by=racer.by_taps)
    racer.sees("You beat the replay:")
    racer.wait_until(lambda: not racer.outbox(), "the win")
    assert racer.barriers() == []
    assert racer.call("GET", "me/races")["results"] == []
    assert not racer.call("GET", "me/results")["results"][0]["assisted"]
    racer.press("Race again")
    racer.page.wait_for_url(lambda url: first_deal not in url)
    expect(rival_of(racer)).to_be_visible()


def test_a_friends_replay_runs_at_a_persons_pace_and_can_win(visit, site):
    sender = site.named("Anna")
    deal = sender("GET", "daily/today/volcano-eleven")  # sealed, and yet it can be raced
    sender("POST", f"deals/{deal['id']}/results", winning_moves(deal))
    challenge = sender("POST", f"deals/{deal['id']}/challenges")
    racer = visit(**BY_HAND).become(site.named("Bruno"))
    racer.page.goto(challenge["url"])
    racer.press("Race the replay")
    racer.wait_for_table()
    racer.sees("A replay of Anna’s game, at a usual pace.")
    key, line = f"solo:{deal['id']}", racer.line()
    race = racer.stored(key)
    assert race["seconds"] == 0
    assert race["rival"]["seconds"] > len(line)

    racer.store(key, race | {"seconds": race["rival"]["seconds"] - 1})
    racer.play(line[:1], by=racer.by_taps)
    racer.sees("You lost the race: the replay finished in")
    assert racer.barriers() == []
    racer.press("Play on")
    expect(rival_of(racer)).to_contain_text("★ Replay · Anna")
    racer.wait_until(lambda: racer.stored(key)["playsOn"], "the choice to be kept")
    racer.page.reload()
    expect(rival_of(racer)).to_contain_text("100%")
    expect(racer.page.get_by_role("dialog")).to_have_count(0)
    assert not racer.call("GET", f"deals/{deal['id']}/progress")["assisted"]
