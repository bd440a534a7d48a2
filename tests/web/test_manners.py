"""The table does what a player means: at a game's end, with the clock, and on the way out."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.web.visitors import GOLF, KLONDIKE, PHONE, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

DEAD_KLONDIKES = [
    ("klondike-three", "185", "t4-t3"),
    ("seven-alleys", "15", "t2-t5 draw draw w-t7 t2-t7 t4-t2 draw w-t6 draw draw draw w-t2"),
]
# The instant a dialog opens, a finger comes down on each of its buttons.
TAP_EVERY_BUTTON = """() => new MutationObserver((_, observer) => {
    const buttons = [...document.querySelectorAll("dialog[open] button")];
    if (!buttons.length) return;
    observer.disconnect();
    window.reached = buttons.map(button => {
        const {left, top, width, height} = button.getBoundingClientRect();
        return document.elementFromPoint(left + width / 2, top + height / 2).closest("button");
    }).map(Boolean);
}).observe(document.body, {childList: true})"""


def dialogs(player):
    return player.page.get_by_role("dialog")


def clock(player):
    minutes, seconds = player.page.locator("#clock").inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_the_tap_that_ends_a_game_presses_no_button_of_its_dialog(visit):
    player = visit(**PHONE | {"viewport": {"width": 390, "height": 720}})
    player.sit_down("/play/hillside-steps/25").page.evaluate(TAP_EVERY_BUTTON)
    player.play(["draw"] * 14, by=player.by_taps)
    for column in "12345" * 10:
        if not dialogs(player).count():
            player.tap(f"t{column}")
    player.sees("No more moves")
    assert player.page.evaluate("reached") == [False] * 5
    count = player.move_count()
    player.press("Undo", within=dialogs(player))
    player.wait_for_move(count - 1)


def test_enter_pressed_again_leaves_the_win_on_show(visit):
    player = visit().sit_down(GOLF)
    player.play(player.line(), by=player.by_keys)
    for text in ("You won!", "Right on par.", "Rank of"):
        player.sees(text)
        player.page.keyboard.press("Enter")
        player.page.keyboard.press("Space")
    player.wait_for_answers()
    expect(dialogs(player)).to_contain_text("You won!")


def test_hint_tapped_twice_asks_once(visit, site):
    player = visit().become(site.sign_up()).sit_down("/play/hillside-steps/25")
    player.press("Hint"), player.press("Ask")
    player.page.locator(".hinted").first.wait_for()
    player.play(["draw"] * 13, by=player.by_keys)
    hints = Held(player.page, "**/hint")
    player.page.locator("#hint").dblclick()
    player.page.keyboard.press("h")
    player.wait_until(lambda: hints, "the request")
    hints.release()
    player.sees("cannot be won from here")
    player.wait_for_answers()
    assert (len(hints), player.page.locator("dialog[open]").count()) == (1, 1)


@pytest.mark.parametrize(("slug", "seed", "moves"), DEAD_KLONDIKES)
def test_a_dead_klondike_is_announced_once_the_stock_has_been_seen(visit, site, slug, seed, moves):
    account = site.sign_up()
    deal = account("POST", f"games/{slug}/deals", {"seed": seed})
    player = visit().become(account).sit_down(f"/play/{deal['id']}")
    player.play(moves.split(), by=player.by_keys)
    while player.page.locator(".card[data-pile=s]").count():
        player.page.wait_for_timeout(100)
        assert dialogs(player).count() == 0
        player.play(["draw"], by=player.by_keys)
    player.sees("lead nowhere")
    player.press("Close")
    player.play(["redeal", "draw"], by=player.by_keys)
    player.page.wait_for_timeout(200)
    assert dialogs(player).count() == 0
    assert not account("GET", f"deals/{deal['id']}/progress")["assisted"]


def test_a_restart_is_undone_after_a_reload(visit):
    player = visit().sit_down(KLONDIKE)
    player.play(player.line()[:8], by=player.by_keys)
    table = player.table()
    player.press("Restart")
    player.wait_for_save([])
    player.page.reload()
    player.press("Undo")
    assert (player.move_count(), player.table()) == (8, table)


def test_the_clock_counts_only_time_at_the_table(visit):
    player = visit()
    page = player.page
    page.clock.install()
    player.sit_down(GOLF)
    page.clock.pause_at(datetime.now(UTC).timestamp() + 600)
    first, *rest = player.line()
    player.by_keys(first)
    page.clock.run_for(10_100)
    assert clock(player) in (10, 9)
    for button in ("Help", "Pause"):
        player.press(button)
        page.clock.run_for(60_000)
        assert page.locator(".card").first.is_visible() == (button == "Help")
        page.keyboard.press("Escape")
    page.clock.fast_forward("09:00:00")  # asleep
    page.clock.run_for(60_000)  # and nobody there
    assert clock(player) in (10, 9)
    player.press("Restart")
    assert clock(player) == 0
    player.press("Undo")
    page.clock.resume()
    page.reload()
    player.wait_for_move(1)
    assert 9 <= clock(player) < 60
    player.play(rest, by=player.by_keys)
    player.sees("Right on par.")
    assert player.sent("POST", "/results")[0].post_data_json["played_seconds"] >= 10


def test_with_one_tap_moves_off_a_double_click_sends_a_card_home(visit):
    player = visit(preferences={"tapMoves": False}).sit_down("/play/two-balconies/1")
    line = player.line()
    count = next(index for index, move in enumerate(line) if move.endswith("-f"))
    player.play(line[:count], by=player.by_keys)
    player.page.mouse.dblclick(*player.place_of(line[count].split("-")[0]))
    player.wait_for_move(count + 1)
    expect(player.page.locator(".card[data-pile^=f]")).to_have_count(1)


def test_back_leads_to_where_the_player_came_from(visit):
    player = visit()
    page = player.page
    page.goto("/games/marina-golf")
    page.locator(".numbered a").first.click()
    player.wait_for_table()
    with page.expect_event("load"):
        player.press("New")
    page.reload()
    player.wait_for_table()
    page.get_by_role("link", name="Leave the table").click()
    page.wait_for_url("**/games/marina-golf")
    player.sit_down(GOLF)  # as by a link from elsewhere
    expect(page.get_by_role("link", name="Leave the table")).to_have_attribute("href", "/")


def test_a_sealed_solution_is_not_offered_and_costs_nothing(visit, site):
    account = site.sign_up()
    player = visit().become(account).sit_down("/play/three-hills/today")
    player.press("Help")
    player.sees("The solution stays secret until")
    expect(player.page.get_by_role("link", name="Watch the solution")).to_be_hidden()
    player.page.goto(f"/solutions/{player.deal_id}")
    player.sees("The solution stays secret until")
    assert dialogs(player).count() == 0
    assert not account("GET", f"deals/{player.deal_id}/progress")["assisted"]


@pytest.mark.parametrize(("which", "counts"), [("today", True), ("3", False)])
def test_the_hint_speaks_of_the_streak_only_if_the_deal_can_count(visit, which, counts):
    player = visit().sit_down(f"/play/three-hills/{which}")
    player.press("Hint")
    player.sees("ranks below")
    assert ("streak" in dialogs(player).inner_text()) == counts


def test_a_game_won_by_taps_over_half_an_hour_makes_at_most_15_requests(visit):
    player = visit(**PHONE)
    player.page.clock.install()
    player.sit_down("/play/marina-golf/today")
    line = player.line()
    for move in line:
        player.wait_for_answers()  # or they would time out
        player.page.clock.fast_forward(1_800_000 // len(line))
        player.play([move], by=player.by_taps)
    player.sees("Rank of")
    player.wait_for_answers()
    player.page.goto("/healthz")
    asked = [one for one in player.requests if "/api/" in one.url or one.url.endswith("/device")]
    assert len(player.sent("PUT", "/progress")) > 3
    assert len(asked) <= 15, [one.url for one in asked]
