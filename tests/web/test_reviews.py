"""The review on the screen. Nothing is hidden in Two Balconies, so its figures are exact."""

import random
import re

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from games.decks import parse_deck
from games.engine import Status, deal, replay, status
from tests.games.tables import random_moves
from tests.web.visitors import PHONE, SIDEWAYS, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

BALCONIES = GAMES["two-balconies"]


def resume_game(player, moves):
    player.store(f"game:{player.deal_id}", {"moves": moves, "version": 0})
    player.page.reload()
    player.wait_for_move(len(moves))


def stuck(player):
    """Seats the player at the end of a game that was played at random until no move was left."""
    player.sit_down(f"/play/{BALCONIES.slug}/1")
    deck = player.site.call(f"/api/v1/deals/{player.deal_id}")[1]["deck"]
    start = deal(BALCONIES, parse_deck(BALCONIES, " ".join(deck)))
    games = (random_moves(BALCONIES, start, 30, random.Random(seed)) for seed in range(100))
    line = next(m for m in games if status(BALCONIES, replay(BALCONIES, start, m)) is Status.STUCK)
    player.moves = [str(move) for move in line]
    resume_game(player, player.moves)
    player.sees("No more moves")
    return player


def ask_for_review(player):
    player.press("Review", within=player.page.get_by_role("dialog"))
    return player.page.get_by_role("dialog", name="Review", exact=True)


def accept_review(player):
    review = ask_for_review(player)
    player.press("Show the review")
    return review


def is_assisted(player):
    return player.call("GET", f"deals/{player.deal_id}/progress")["assisted"]


@pytest.mark.parametrize(
    "look",
    [PHONE | {"color_scheme": "dark"}, SIDEWAYS, {}],
    ids=["dark phone", "sideways", "light desktop"],
)
def test_a_dead_end_leads_to_the_mistake_and_the_better_move(visit, look):
    player = stuck(visit(**look))
    table, review = player.table(), ask_for_review(player)
    player.sees("so it counts as help")
    player.press("Show the review")
    expect(review.get_by_role("status")).to_contain_text("There was one mistake.")
    expect(review.locator(".figures")).to_have_text("Skill0%Luck0")
    expect(review.locator(".caption")).to_contain_text(re.compile("gave the game away.*Better:"))
    expect(review.locator(".plot .mistake")).to_have_count(1)
    for mark in (".played", ".hinted", "h2"):
        expect(review.locator(mark).first).to_be_in_viewport()
    assert player.barriers() == []
    player.press("Close the review")
    expect(review).to_have_count(0)
    assert (player.table(), is_assisted(player)) == (table, True)
    assert player.stored(f"game:{player.deal_id}")["moves"] == player.moves


def test_the_chart_steps_through_the_game_by_keys_and_by_pointer(visit):
    player = stuck(visit())
    keys, review = player.page.keyboard, accept_review(player)
    expect(review.locator(".hinted").first).to_be_visible()
    slider, last = review.get_by_role("slider"), len(player.moves)
    mistake = slider.input_value()
    keys.press("Tab"), keys.press("Tab")
    expect(slider).to_be_focused()
    for key, at, chance in (("Home", 0, "100%"), ("End", last, "0%"), ("ArrowLeft", last - 1, "%")):
        keys.press(key)
        expect(slider).to_have_value(str(at))
        expect(slider).to_have_attribute("aria-valuetext", re.compile(rf"{chance}\.$"))
    keys.press("u")  # which is for the game, and not for its review
    review.locator(".plot").click(position={"x": 0, "y": 30})
    expect(review.locator(".caption")).to_contain_text("The opening table")
    expect(review.locator(".card[data-pile^=t]")).to_have_count(40)
    review.get_by_role("button", name="Next key moment").press("Enter")
    expect(slider).to_have_value(mistake)
    assert player.move_count() == last

    review.get_by_role("button", name="Try it").press("Enter")
    player.wait_for_move(int(mistake))
    expect(player.page.locator("#room .hinted").first).to_be_visible()
    keys.press("u")
    player.wait_for_move(last)


def test_a_game_that_goes_on_is_reviewed_only_as_help_and_without_what_was_undone(visit):
    player = visit().sit_down("/play/hillside-steps/1")
    player.play(["draw"] * 3, by=player.by_keys)
    player.press("Undo")
    for answer in ("Cancel", "Show the review"):
        assert not player.sent("POST", "/review")
        player.press("Help"), ask_for_review(player), player.press(answer)
    expect(player.page.get_by_text("Skill", exact=True)).to_be_visible()
    assert player.sent("POST", "/review")[0].post_data_json["moves"] == ["draw"] * 2
    assert is_assisted(player)
    player.page.keyboard.press("Escape")
    player.press("Redo")
    player.wait_for_move(3)


def test_a_win_in_par_is_reviewed_at_no_cost_and_from_its_replay_too(visit):
    player = visit().sit_down("/play/hillside-steps/1")
    resume_game(player, player.line())
    player.sees("Right on par.")
    review = ask_for_review(player)
    expect(review.get_by_role("status")).to_contain_text("A win")
    player.page.keyboard.press("Escape")
    player.page.get_by_role("link", name="Replay").click()
    player.page.wait_for_url("/results/*")
    player.page.get_by_role("button", name="Review").dblclick()
    expect(review.get_by_role("status")).to_contain_text("A win")
    assert (len(player.sent("POST", "/review")), is_assisted(player)) == (2, False)


def test_a_review_in_parts_shows_progress_and_outlasts_a_lost_connection(visit):
    player = stuck(visit())

    def first_part(route):
        whole = route.fetch().json()
        route.fulfill(json=whole | {"chances": whole["chances"][:2], "steps": [], "resume": "on"})

    player.page.route("**/review", lambda route: route.abort())
    player.page.route("**/review", first_part, times=1)
    review = accept_review(player)
    expect(review.get_by_role("status")).to_contain_text("There is no connection.")
    expect(review.get_by_role("progressbar")).to_have_js_property("value", 2)
    expect(review.locator(".figures")).to_be_hidden()
    player.page.unroute("**/review")
    expect(review.get_by_role("status")).to_contain_text("There was one mistake.")
    expect(review.get_by_role("progressbar")).to_be_hidden()
    assert player.sent("POST", "/review")[-1].post_data_json["resume"] == "on"


def test_a_review_that_is_closed_midway_stays_closed_and_can_be_asked_for_again(visit):
    player = stuck(visit())
    held = Held(player.page, "**/review")
    review = accept_review(player)
    player.wait_until(lambda: held, "the request")
    player.page.keyboard.press("Escape")
    held.release()
    player.wait_for_answers()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.press("Review")
    expect(review.get_by_role("status")).to_contain_text("There was one mistake.")


def test_a_refusal_is_told_at_the_table(visit):
    player = stuck(visit())
    refusal = {"status": 403, "code": "race_running", "detail": ""}
    player.page.route("**/review", lambda route: route.fulfill(status=403, json=refusal))
    review = accept_review(player)
    expect(player.page.locator("#toast")).to_have_text("There is no help during a race.")
    expect(review).to_have_count(0)


@pytest.mark.parametrize("tool", ["Hint", "New", "Restart"])
def test_an_unwinnable_deal_is_told_as_such_once_the_player_asks_or_gives_up(visit, site, tool):
    dealt = site.sign_up()("POST", "games/hillside-steps/deals", {"seed": "1"})
    player = visit().sit_down(f"/play/{dealt['id']}")
    player.play(["draw"], by=player.by_keys)
    heading = player.page.locator("#subheading")
    expect(heading).to_contain_text("may not be winnable")
    player.press(tool)
    player.sees("This deal cannot be won")
    player.page.reload()
    expect(heading).to_contain_text("cannot be won")
