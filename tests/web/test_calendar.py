"""Today, the archive and Statistics tell one story of a player's days."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from deals.calendar import DAY
from tests.web.veteran import STORY, sign_up_veteran
from tests.web.visitors import GOLF, PHONE

pytestmark = pytest.mark.slow

TODAY = timezone.now().date()


def ago(days):
    return TODAY - days * DAY


def cell(page, date):
    return page.locator(f'.day[data-date="{date}"]')


def tell_the_story(visitor):
    for age, words in STORY.items():
        visitor.open(f"/archive?date={ago(age)}")
        expect(visitor.page.locator(".day-state")).to_have_text(words)
        expect(cell(visitor.page, ago(age))).to_contain_text(f": {words}")
    expect(visitor.page.locator("#day li")).to_contain_text("Won late")
    for path in ("/", "/statistics"):
        visitor.open(path)
        for age, words in STORY.items():
            expect(cell(visitor.page, ago(age))).to_contain_text(f": {words}")


def read_the_pictures(visitor):
    page = visitor.page
    expect(cell(page, TODAY)).to_have_attribute("tabindex", "0")
    expect(page.locator("#year-sums dd")).to_have_text(["9", "1"])
    expect(page.locator("#bars li").last).to_have_text("Three Hills +7.7")
    expect(page.locator("#trend li")).to_have_count(11)  # a late win stands where it came
    page.get_by_role("combobox", name="Game").select_option("hillside-steps")
    expect(page.locator("#trend li")).to_contain_text(["+3 (1 win)"])
    assert visitor.barriers() == []
    cell(page, ago(4)).press("ArrowLeft")
    page.keyboard.press("Enter")
    page.wait_for_url(f"/archive?date={ago(11)}")


def wander_in_the_archive(visitor):
    page, oldest = visitor.page, ago(100)
    chosen, month = page.locator(".day[aria-pressed=true]"), page.locator("#month-name")

    chosen.press("Home")
    expect(cell(page, oldest)).to_be_focused()
    expect(page.locator("#earlier")).to_be_disabled()
    expect(page.locator(".day:enabled")).to_have_count(1)
    page.reload()
    expect(month).to_have_text(f"{oldest:%B %Y}")
    expect(page.locator("#day h2")).to_contain_text(f"{ago(11):%B} {ago(11).day},")

    cell(page, oldest).tap()
    page.get_by_role("link", name="Three Hills").tap()
    visitor.wait_for_table()
    page.locator("#back").tap()
    expect(chosen).to_have_attribute("data-date", str(oldest))
    visitor.press("Next month")
    expect(month).to_have_text(f"{ago(13):%B %Y}")
    page.go_back()
    expect(chosen).to_have_attribute("data-date", str(oldest))
    page.go_forward()
    expect(month).to_have_text(f"{ago(13):%B %Y}")

    visitor.open(f"/archive?date={ago(99)}&month=2999-01")
    visitor.sees("That date has no deals")
    assert page.url.endswith(f"/archive?date={oldest}")
    assert visitor.barriers() == []


def test_three_pages_tell_one_story_and_the_archive_keeps_its_place(visit, site):
    visitor = visit(**PHONE).become(sign_up_veteran(site, TODAY))
    tell_the_story(visitor)
    read_the_pictures(visitor)
    wander_in_the_archive(visitor)


def test_the_archive_offers_no_date_that_has_yet_to_begin_for_the_player(visit):
    visitor = visit(timezone_id="Etc/GMT+12")
    theirs = (timezone.now() - DAY / 2).date()
    visitor.open(f"/archive?date={theirs + DAY}")  # which has opened elsewhere
    expect(visitor.page.locator(".day:enabled").last).to_have_attribute("data-date", str(theirs))
    expect(cell(visitor.page, theirs)).to_have_attribute("aria-pressed", "true")
    expect(visitor.page.locator("#later")).to_be_disabled()


def test_a_deal_is_played_after_a_move_and_not_a_look(visit, site):
    player = visit().become(site.sign_up())
    played = player.page.locator("#totals dd").first
    player.sit_down(GOLF).wait_for_answers()
    player.open("/statistics")
    expect(played).to_have_text("0")
    player.sees("Win a deal to see how near you come")
    player.sit_down(GOLF).play(player.line()[:1], by=player.by_keys)
    player.wait_for_save(player.line()[:1])
    player.open("/statistics")
    expect(played).to_have_text("1")
