"""A guest on a phone, from a first visit to a tenth day, with both clocks moved."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.live import solvers_line
from tests.processes import first_running, serving
from tests.web.visitors import PHONE

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

# Each process of the server looks at the file as it starts, and before each request.
FOLLOW_THE_CLOCK = """
import datetime, pathlib, time_machine
from django.core.signals import request_started

def follow_the_clock(shown=[], **_):
    moment = datetime.datetime.fromisoformat(pathlib.Path({clock!r}).read_text())
    if [moment] != shown:
        shown[:] = [moment]
        time_machine.travel(moment).start()

follow_the_clock()
request_started.connect(follow_the_clock)
"""
QUESTION = "streak safe"


class March:
    """The player's days, from Monday the 1st."""

    def __init__(self, player, clock):
        self.player, self.page, self.clock = player, player.page, clock

    def wake_up(self, day, hour=9):
        self.page.goto("/healthz")  # no page is open overnight
        moment = f"2027-03-{day:02}T{hour:02}:00+00:00"
        self.clock.write_text(moment)
        self.player.context.clock.set_system_time(datetime.fromisoformat(moment))
        self.look_at_today()
        expect(self.page.locator("#date")).to_contain_text(f"March {day}")

    def look_at_today(self):
        self.page.goto("/")
        expect(self.page.locator("#lead")).to_be_visible(timeout=60_000)
        self.player.wait_for_answers()

    def win(self, link=None):
        """The last move is played here. The rest are saved, as another device would."""
        (link or self.page.locator("#lead")).click()
        self.player.wait_for_table()
        *opening, last = self.player.line()
        if self.player.stored("token"):
            self.player.call("PUT", f"deals/{self.player.deal_id}/progress", {"moves": opening})
            self.page.reload()
            expect(self.page.locator("#moves")).to_have_text(str(len(opening)))
        else:
            self.player.play(opening, by=self.player.by_keys)
        self.player.play([last], by=self.player.by_keys)
        expect(self.page.get_by_role("link", name="Replay")).to_be_visible(timeout=30_000)
        self.player.wait_for_answers()

    def win_from_the_archive(self):
        self.win(self.page.locator("#day").get_by_role("link", name="Hillside Steps"))

    def win_elsewhere(self, but):
        for deal in self.player.call("GET", "daily")["deals"]:
            if deal["game"] != but:
                line = {"moves": solvers_line(self.player.site, deal["id"])}
                self.player.call("POST", f"deals/{deal['id']}/results", line)

    def has_streak(self, days, freezes):
        expect(self.page.locator("#streak")).to_have_text(str(days))
        expect(self.page.locator("#freezes")).to_contain_text(str(freezes))

    def story(self, path, days):
        """What a page says of each of these days."""
        self.player.open(path)
        cells = [self.page.locator(f'.day[data-date="2027-03-{day:02}"]') for day in days]
        return [cell.get_attribute("title").partition(": ")[2] for cell in cells]


@pytest.fixture
def march(tmp_path, visit):
    clock = tmp_path / "clock"
    clock.write_text("2027-03-01T09:00+00:00")
    moved = first_running(FOLLOW_THE_CLOCK.format(clock=str(clock)), tmp_path)
    with serving(tmp_path, "--no-background", PAZIENZA_THROTTLE="off", **moved) as site:
        yield March(visit(site, preferences={"autoFinish": False}, **PHONE), clock)


def test_ten_days(march):
    player, page = march.player, march.page

    for day in 1, 2:
        march.wake_up(day)
        march.has_streak(day - 1, freezes=0)
        expect(page.get_by_text("still counts")).to_have_count(0)
        march.win()
        player.sees("1 of 7 today")
        expect(page.get_by_text(QUESTION)).to_have_count(0)

    march.wake_up(3)
    march.win()
    player.sees("Keep your 3-day streak safe")
    assert player.barriers() == []
    player.press("No, thanks")
    expect(page.get_by_text(QUESTION)).to_have_count(0)

    march.wake_up(4)
    expect(page.get_by_text(QUESTION)).to_have_count(0)
    march.win()
    expect(page.get_by_text(QUESTION)).to_have_count(0)

    # The 5th is forgotten, and made up for on the next morning.
    march.wake_up(6)
    player.sees("March 5 still counts")
    page.get_by_role("link", name="Play it now").click()
    march.win_from_the_archive()
    march.look_at_today()
    march.win()

    march.wake_up(7)
    march.has_streak(6, freezes=0)
    march.win_elsewhere(but="three-hills")
    march.look_at_today()
    player.sees("6 of 7 won")
    expect(page.locator("#lead")).to_contain_text("Three Hills")
    march.win()
    player.sees("The crown is yours")
    march.look_at_today()
    player.sees("The crown is yours")
    march.has_streak(7, freezes=1)
    assert player.barriers() == []

    # The 8th is missed until it is too late. The freeze covers it, and it is played all the same.
    march.wake_up(9, hour=13)
    march.has_streak(7, freezes=0)
    expect(page.get_by_text("still counts")).to_have_count(0)
    march.win()
    player.open("/archive?date=2027-03-08")
    march.win_from_the_archive()
    player.sees("It came too late for the streak.")

    march.wake_up(10)
    march.win()
    won = "Won, 1 win"
    for path in "/archive", "/statistics", "/":
        story = march.story(path, days=range(4, 11))
        assert story == [won, won, won, "Crowned, 7 wins", "Frozen, won late", won, won]
        assert player.barriers() == []
    march.has_streak(9, freezes=0)
    achievements = player.call("GET", "me/achievements")["results"]
    earned_on = {one["earned_at"][:10] for one in achievements if one["earned_at"]}
    assert earned_on >= {"2027-03-01", "2027-03-07"}
    assert player.guests_made() == 1
