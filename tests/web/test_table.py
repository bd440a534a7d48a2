import pytest
from playwright.sync_api import expect

from tests.web.visitors import GOLF, KLONDIKE, PHONE, SIDEWAYS

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]


def before_a_shift(player):
    """Play up to the line's first move that is not a draw, and return that move."""
    line = player.line()
    draws = next(index for index, move in enumerate(line) if move != "draw")
    player.play(line[:draws], by=player.by_keys)
    return line[draws]


def test_one_tap_starts_a_daily_as_a_guest_and_winning_it_raises_the_streak(visit):
    player = visit(**PHONE)
    player.page.goto("/")
    expect(player.page.locator(".tile[data-game] .facts")).to_contain_text(["Par"] * 7)
    expect(player.page.locator("#streak")).to_have_text("0")
    player.page.locator(".tile[data-game=hillside-steps]").tap()
    player.wait_for_table()
    player.play(player.line(), by=player.by_taps)
    expect(player.page.get_by_role("link", name="Next: ")).to_be_visible()
    player.page.goto("/")
    expect(player.page.locator("#streak")).to_have_text("1")
    expect(player.page.locator(".tile.is-won")).to_contain_text("Hillside Steps")


def test_a_game_is_won_by_dragging_and_finishes_by_itself(visit):
    player = visit().sit_down("/play/two-balconies/1")
    line = player.line()
    last = max(index for index, move in enumerate(line) if not move.endswith("-f"))
    player.play(line[:last], by=player.by_dragging)
    player.by_dragging(line[last])
    player.sees("Right on par.")


@pytest.mark.parametrize("way", ["by_taps", "by_keys", "by_dragging"])
def test_move_then_undo_restores_the_exact_table(visit, way):
    player = visit(has_touch=True).sit_down(KLONDIKE)
    for count, move in enumerate(player.line()[:5]):
        before = player.table(), player.page.locator("#score").inner_text()
        player.play([move], by=getattr(player, way))
        after = player.table()
        player.page.keyboard.press("u")
        player.wait_for_move(count)
        assert (player.table(), player.page.locator("#score").inner_text()) == before
        player.page.keyboard.press("r")
        player.wait_for_move(count + 1)
        assert player.table() == after != before[0]


@pytest.mark.parametrize("how", ["escape", "pointercancel", "dropped on the felt"])
def test_a_cancelled_drag_makes_no_move(visit, how):
    player = visit().sit_down(GOLF)
    move = before_a_shift(player)
    before = player.table(), player.move_count()
    player.by_dragging(move, release=False)
    assert player.table() != before[0]
    if how == "escape":
        player.page.keyboard.press("Escape")
    elif how == "pointercancel":
        player.page.dispatch_event(".board", "pointercancel")
    else:
        player.page.mouse.move(5, 5)
    player.page.mouse.up()
    assert (player.table(), player.move_count()) == before


def test_ten_fast_taps_make_ten_draws_and_no_zoom_even_on_a_slow_line(visit):
    player = visit(**PHONE).sit_down(KLONDIKE)
    network = player.context.new_cdp_session(player.page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 200, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)
    stock = player.place_of("s")
    for _ in range(10):
        player.page.touchscreen.tap(*stock)
    player.wait_for_move(10)
    expect(player.page.locator(".card[data-pile=w]")).to_have_count(10)
    # Emulated taps never zoom, so only the rule that forbids it can be checked.
    expect(player.page.locator(".table")).to_have_css("touch-action", "manipulation")


def test_moves_show_on_a_line_that_never_answers(visit, site):
    player = visit(has_touch=True).become(site.sign_up()).sit_down(KLONDIKE)
    player.page.route("**/api/**", lambda never_answered: None)
    player.play(player.line()[:12], by=player.by_taps)
    assert player.move_count() == 12


def test_a_screen_reader_hears_cards_and_moves_and_no_hidden_card(visit, site):
    player = visit().sit_down(KLONDIKE)
    deal = site.call(f"/api/v1/deals/{player.deal_id}")[1]
    names = {
        card["code"]: card["name"]
        for card in site.call("/api/v1/games/klondike")[1]["deck"]["cards"]
    }
    heard = player.page.locator("main").aria_snapshot()
    assert {code for code, name in names.items() if name in heard} == {
        code for pile in deal["piles"].values() for code in pile if code
    }
    assert "column 7; 6 cards face down" in heard
    player.play(["draw"], by=player.by_keys)
    expect(player.page.locator("#speech")).to_have_text(f"Draw. waste: {names[deal['deck'][28]]}.")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("slug", ["spider-four", "pyramid-thirteen", "klondike-three"])
def test_the_index_of_an_overlapped_card_shows_on_a_small_phone(visit, slug, screen):
    player = visit(**screen).sit_down(f"/play/{slug}/1")
    player.play(["draw"] * 2 if slug == "klondike-three" else [], by=player.by_keys)
    covered = """() => [...document.querySelectorAll(".card:not([data-code=''])")].filter(card => {
        const {left, top, width} = card.getBoundingClientRect();
        const pile = card.dataset.pile;
        const shown = pile[0] === "t" || !document.querySelector(
            `.card[data-pile="${pile}"][data-depth="${+card.dataset.depth + (pile === "w" ? 3 : 1)}"]`);
        const seen = document.elementFromPoint(left + width * 0.3, top + width * 0.27);
        return shown && (width < 32 || seen !== card);
    }).map(card => card.dataset.code)"""
    assert player.page.evaluate(covered) == []
    assert (
        player.page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]
    )


@pytest.mark.parametrize("deck", ["italian", "french"])
def test_every_index_differs_from_every_other_in_greyscale_at_a_phones_size(visit, deck):
    page = visit().page
    closest = """async deck => {
        const source = await (await fetch(`/static/cards/${deck}.svg`)).text();
        const codes = [...source.matchAll(/<symbol id="([2-9A-Z][A-Z])"/g)].map(found => found[1]);
        const strips = await Promise.all(codes.map(async code => {
            const picture = new Image();
            const sheet = source.replace(/<svg[^>]*>/, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">')
                .replace("</svg>", `<use href="#${code}"/></svg>`);
            picture.src = URL.createObjectURL(new Blob([sheet], {type: "image/svg+xml"}));
            await picture.decode();
            const pen = new OffscreenCanvas(66, 19).getContext("2d");
            pen.filter = "grayscale(1)";
            pen.drawImage(picture, 0, 0, 66, 92);
            return pen.getImageData(0, 0, 66, 19).data.filter((_, index) => index % 4 === 0);
        }));
        const {abs} = Math;
        const apart = (one, other) => one.reduce((sum, grey, at) => sum + (abs(grey - other[at]) > 80), 0);
        return [codes.length, Math.min(...strips.flatMap((one, n) => strips.slice(0, n).map(other => apart(one, other))))];
    }"""
    page.goto("/healthz")  # the site's own policy would refuse these pictures
    cards, pixels = page.evaluate(closest, deck)
    assert cards == {"italian": 40, "french": 52}[deck]
    assert pixels >= 12


def test_a_reload_and_another_device_both_resume_the_game(visit, site):
    account = site.sign_up()
    phone = visit().become(account).sit_down(GOLF)
    phone.play(phone.line()[:5], by=phone.by_keys)
    table = phone.table()
    phone.page.reload()
    phone.wait_for_move(5)
    assert phone.table() == table
    phone.wait_for_save(phone.line()[:5])
    phone.wait_until(lambda: not phone.outbox(), "the save's answer")
    laptop = visit().become(account).sit_down(GOLF)
    assert laptop.table() == table

    laptop.play(phone.line()[5:8], by=laptop.by_keys)
    laptop.wait_for_save(phone.line()[:8])
    phone.press("Undo")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("move 4 here, and at move 8 there")
    phone.press("The other one")
    phone.wait_for_move(8)


def test_a_lost_connection_says_so_and_a_win_waits_until_it_is_acknowledged(visit, site):
    account = site.sign_up()
    player = visit().become(account).sit_down(GOLF)
    *line, last = player.line()
    player.play(line, by=player.by_keys)
    player.wait_for_save(line)
    player.wait_for_answers()
    player.context.set_offline(True)
    player.by_keys(last)
    player.sees("You won!")
    expect(player.page.get_by_role("img", name="Offline")).to_be_visible()
    player.page.close()
    assert account("GET", "me/results")["results"] == []

    player.context.set_offline(False)
    player = player.in_another_tab()
    player.page.goto("/games")
    player.wait_until(lambda: not player.outbox(), "an empty outbox")
    player.page.goto("/games/hillside-steps")
    expect(player.page.locator(".numbered .is-won strong")).to_have_text("1")


def test_a_dead_end_offers_the_way_back_and_hints_lead_on(visit):
    player = visit(has_touch=True).sit_down("/play/hillside-steps/25")
    player.play(["draw"] * 14, by=player.by_keys)
    for column in "12345" * 10:
        player.tap(f"t{column}")
    player.sees("No more moves")
    player.press("Back to the last winnable position")
    player.press("Ask")
    expect(player.page.locator(".card[data-pile=s]").first).to_be_visible()
    player.press("Hint")
    expect(player.page.locator(".hinted").first).to_be_visible()
    expect(player.page.locator("#toast")).to_contain_text("Move")


def test_a_long_win_is_reviewed_and_replayed(visit):
    player = visit().sit_down("/play/seven-alleys/1")
    line = ["draw"] * 12 + ["redeal"] + player.line()
    player.store(f"game:{player.deal_id}", {"moves": line, "version": 0})
    player.page.reload()
    player.sees("13 moves over par.")
    replay = player.page.get_by_role("link", name="Replay").get_attribute("href")
    player.press("Review", within=player.page.get_by_role("dialog"))
    player.press("Show the review")
    player.page.get_by_role("button", name="a shorter way").click()
    player.press("Try it")
    expect(player.page.locator(".hinted").first).to_be_visible()
    assert player.move_count() < 13
    player.page.reload()
    player.press("Undo")
    player.wait_for_move(len(line))

    player.page.goto(replay)
    player.press("Forward")
    expect(player.page.locator(".card[data-pile=w]")).to_have_count(1)
    player.page.get_by_role("slider").press("End")
    expect(player.page.locator(".card[data-pile^=f]")).to_have_count(40)


def test_the_settings_choose_the_next_deal(visit, site):
    player = visit()
    player.page.goto("/settings")
    expect(player.page.get_by_label("Only winnable deals")).to_be_checked()
    player.page.get_by_label("Difficulty of new deals").select_option("Hard")
    player.sit_down("/play/three-hills/new")
    asked = player.sent("POST", "/deals")[0].post_data_json
    assert asked == {"difficulty": "hard"}  # one deal in three would be hard by luck
    assert site.call(f"/api/v1/deals/{player.deal_id}")[1]["difficulty"] == "hard"


def test_a_games_page_offers_fair_deals_of_a_difficulty(visit, site):
    player = visit()
    player.page.goto("/games/three-hills")
    player.page.get_by_label("Fair deals only").check()
    player.page.get_by_label("Difficulty").select_option("Easy")
    player.page.get_by_role("link", name="Play a new deal").click()
    player.wait_for_table()
    _, deal = site.call(f"/api/v1/deals/{player.deal_id}")
    assert (deal["fair"], deal["difficulty"]) == (True, "easy")
    player.sees("Fair deal · Easy")
    player.page.goto("/settings")
    expect(player.page.get_by_label("Fair deals only")).to_be_checked()


def test_a_first_visit_to_a_table_is_under_200_kb_and_all_from_this_origin(visit, site):
    visitor = visit(is_new=True).sit_down("/play/seven-alleys/today")
    visitor.wait_until(lambda: visitor.sent("GET", "/italian.svg"), "the cards' pictures")
    assert all(request.url.startswith(site.url) for request in visitor.requests)
    sizes = [request.sizes() for request in list(visitor.requests)]
    assert 30_000 < sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) < 200_000
