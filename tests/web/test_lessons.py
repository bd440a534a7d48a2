"""A newcomer's first game. What each step says and marks is tested in tests/scripts."""

import pytest
from playwright.sync_api import expect

from games.cards import ITALIAN
from games.catalog import GAMES
from tests.web.visitors import GOLF, KLONDIKE, PHONE, SIDEWAYS

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

# The room's box, and what is wrong with the strip's.
MEASURE = """() => {
    const [strip, room] = ["#lesson", "#room"].map(id => document.querySelector(id));
    const [over, under] = [strip, room].map(one => one.getBoundingClientRect());
    const notes = strip.querySelector(".lesson-notes");
    const fits = over.bottom <= under.top && over.right <= innerWidth
        && notes.scrollWidth <= notes.clientWidth;
    return [fits, under.x, under.y, under.width, under.height];
}"""


def note_of(player):
    return player.page.locator("#lesson .showing")


def test_a_newcomer_goes_from_today_through_the_lesson_to_a_win_without_help(visit, site):
    """Which game is the gentlest depends on the day's deals."""
    player = visit(is_new=True, preferences={"autoFinish": False}, **PHONE)
    player.open("/")
    assert player.barriers() == []
    player.page.locator("#lead").tap()
    player.wait_for_table()
    game = GAMES[site.call(f"/api/v1/deals/{player.deal_id}")[1]["game"]]
    expect(note_of(player)).to_contain_text("Tap ")
    expect(player.page.locator(".taught, .taught-pile").first).to_be_visible()
    layout, read = player.page.evaluate(MEASURE), []
    assert layout[0]

    for move in player.line():
        heard = player.page.locator("#lesson-words span").first.text_content()
        if (stage := heard.partition(".")[0]) not in read:
            read.append(stage)
            assert player.barriers() == []
        assert player.page.evaluate(MEASURE) == layout
        player.play([move], by=player.by_taps)
    assert [stage[:6] for stage in read if stage.startswith("Step")][:2] == ["Step 1", "Step 2"]
    assert ("After the 7 come three figures" in read) == (game.deck == ITALIAN)

    player.sees("You won!")
    assert player.barriers() == []
    player.wait_until(lambda: not player.outbox(), "the win's answer")
    (result,) = player.call("GET", "me/results")["results"]
    assert (result["deal"], result["assisted"], result["on_time"]) == (player.deal_id, False, True)
    expect(player.sit_down(f"/play/{game.slug}/1").page.locator("#lesson")).to_have_count(0)


def test_a_lesson_is_read_by_keys_across_a_reload_offline_and_can_be_taken_again(visit):
    player = visit(is_new=True, service_workers="allow", **SIDEWAYS)
    player.look_at_today()
    player.context.set_offline(True)
    page = player.sit_down("/play/pyramid-thirteen/today").page
    assert page.evaluate(MEASURE)[0]
    page.get_by_role("button", name="Next").press("Enter")
    player.play(["draw"], by=player.by_keys)
    page.reload()
    expect(page.locator("#lesson-words")).to_contain_text("Step 2 of 4. The Jack counts 11")
    for button in ("Next", "Next", "Got it"):
        page.get_by_role("button", name=button).press("Enter")
    expect(page.locator(".handle:focus")).to_have_count(1)
    expect(page.locator("#lesson, .taught, .taught-pile")).to_have_count(0)

    player.press("Help")
    player.press("Show me on the table")
    expect(note_of(player)).to_contain_text("add up to 13")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    player.press("Skip")
    expect(player.sit_down(page.url).page.locator("#lesson")).to_have_count(0)


def test_someone_who_knows_the_family_is_taught_only_the_figures(visit):
    player = visit(is_new=True, locale="it-IT", **PHONE).sit_down(KLONDIKE)
    player.play(["draw"], by=player.by_keys)
    player.page.evaluate("localStorage.removeItem('pazienza:lessons')")  # as before there were any
    player.requests.clear()
    player.sit_down("/play/klondike-three/1")
    assert not player.sent("GET", "/lesson.js")

    player.sit_down("/play/seven-alleys/1")  # where a Cavallo can go on a Re
    expect(note_of(player)).to_contain_text("a cavallo")
    expect(player.page.locator("#lesson-words")).to_contain_text("Cavallo di Denari, colonna 1")
    assert player.page.evaluate(MEASURE)[0]
    player.press("Capito")
    expect(player.sit_down(player.page.url).page.locator("#lesson")).to_have_count(0)


def test_a_streak_means_no_lesson(visit, regular):
    player = visit(is_new=True).become(regular)
    player.open("/")
    expect(player.page.locator("#streak")).to_have_text("1")
    expect(player.sit_down("/play/marina-golf/1").page.locator("#lesson")).to_have_count(0)


def test_a_game_goes_on_if_its_lesson_cannot_be_loaded_and_a_refused_tap_says_why(visit):
    player = visit(is_new=True, **PHONE)
    player.page.route("**/lessons/steps.js", lambda route: route.abort())
    player.sit_down(GOLF).tap("t1", 3)
    notice = player.page.get_by_role("status").filter(has_text="The 3 of Cups is still covered.")
    expect(notice).to_be_visible()
