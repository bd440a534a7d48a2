"""What a page offers while it waits: for its script, for the API, or for deals to be solved."""

import pytest
from playwright.sync_api import expect

from tests.web.visitors import EVERY_ROUTE, GOLF, Held

pytestmark = [pytest.mark.xdist_group("site"), pytest.mark.slow]

NOTE_LISTENERS = """{
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, ...rest) {
        const target = this ?? window;
        (target.heard ??= new Set()).add(type);
        return listen.call(target, type, ...rest);
    };
}"""
# What invites a press or a change, and would then do nothing or have the browser send a form.
DEAD_CONTROLS = """() => {
    const hears = (element, type) =>
        element && (element.heard?.has(type) || hears(element.parentElement, type));
    const submitter = form => [...form.elements].find(control => control.type === "submit");
    const isSafe = form =>
        form.method === "dialog" || form.heard?.has("submit") || submitter(form)?.disabled;
    const works = control => {
        const {form, type, heard} = control;
        if (control.matches("form")) return isSafe(control);
        if (control.matches("a")) return control.pathname !== "/" || control.matches(".home");
        if (form && type === "submit") return isSafe(form);
        if (control.matches("button")) return heard?.has("click");
        return (form && submitter(form)) || ["input", "change", "click"].some(t => hears(control, t));
    };
    return [...document.querySelectorAll("form, :is(button, input, select):enabled, .tools a")]
        .filter(control => control.checkVisibility() && !works(control))
        .map(control => control.outerHTML.slice(0, 70));
}"""
NOT_READY = {
    "status": 503,
    "headers": {"Retry-After": "1"},
    "json": {"status": 503, "code": "deals_not_ready", "detail": "They are being solved."},
}


@pytest.mark.parametrize("route", EVERY_ROUTE)
def test_no_control_is_offered_before_it_works(visit, regular, route):
    visitor = visit().become(regular)
    page, dead = visitor.page, set()

    def look_before_answering(request):
        dead.update(page.evaluate(DEAD_CONTROLS))
        request.fallback()

    page.add_init_script(NOTE_LISTENERS)
    page.route("**/api/v1/**", look_before_answering)
    scripts = Held(page, "**/js/pages/*.js")
    page.goto(regular.path(route), wait_until="commit")
    page.locator("#page-data").wait_for(state="attached")
    dead.update(page.evaluate(DEAD_CONTROLS))
    scripts.release()
    page.wait_for_load_state()
    visitor.wait_for_answers()
    page.unroute_all(behavior="wait")
    assert dead | {*page.evaluate(DEAD_CONTROLS)} == set()
    disabled = page.locator(":disabled:visible:not(option, .day, #earlier, #later, #undo, #redo)")
    if not route.startswith("solutions"):  # which is still asking whether to show it
        expect(disabled).to_have_count(0)


@pytest.mark.parametrize(("path", "label"), [("/clubs", "Invite code or link"), ("/reset", "Code")])
def test_what_is_typed_before_the_script_comes_is_neither_sent_nor_lost(visit, path, label):
    visitor = visit()
    scripts = Held(visitor.page, "**/js/pages/*.js")
    visitor.page.goto(path, wait_until="commit")
    field = visitor.page.get_by_label(label, exact=True)
    field.fill("ABCD")
    field.press("Enter")
    scripts.release()
    visitor.page.wait_for_load_state()
    expect(field).to_have_value("ABCD")
    assert visitor.sent("POST", path) == []


def test_keys_pressed_before_the_cards_are_there_make_no_move(visit):
    player = visit()
    rules = Held(player.page, "**/games/hillside-steps")
    player.page.goto(GOLF)
    player.wait_until(lambda: rules, "the request for the rules")
    for key in ("ArrowRight", "Enter", "d"):
        player.page.keyboard.press(key)
    rules.release()
    player.wait_for_table()
    player.play(player.line()[:2], by=player.by_keys)
    assert player.move_count() == 2


@pytest.mark.parametrize(
    ("path", "asks_for", "then", "offer"),
    [
        ("/", "daily?*", ".tile .level", "/games"),
        ("/archive", "daily/*", "#day .level", "/games"),
        ("/leaderboards?board=three-hills", "daily/**", "#board p.muted", "/games"),
        ("/play/three-hills/today", "daily/**", ".card", "/games/three-hills#numbered"),
        ("/play/three-hills/new", "games/*/deals", ".card", "/games/three-hills#numbered"),
    ],
)
def test_a_page_says_that_deals_are_being_solved_and_fills_in_by_itself(
    visit, path, asks_for, then, offer
):
    visitor, tries = visit(), []
    page = visitor.page

    def start_up(request):
        tries.append(request)
        request.abort() if len(tries) == 1 else request.fulfill(**NOT_READY)

    page.route(f"**/api/v1/{asks_for}", start_up)
    page.goto(path)
    visitor.wait_until(lambda: len(tries) > 2, "a few tries")
    note = page.locator("main").get_by_role("status").filter(has_text="The solver is still")
    expect(note.get_by_role("link", name="numbered deal")).to_have_attribute("href", offer)
    assert page.locator(".notices").inner_text().strip() == ""
    page.unroute_all(behavior="wait")
    expect(page.locator(then).first).to_be_visible()
    expect(note).to_have_count(0)


def test_the_archive_stops_waiting_for_a_day_that_is_no_longer_chosen(visit):
    visitor = visit()
    page = visitor.page
    spans = visitor.site.caller()("GET", "archive")["spans"]
    spans.insert(0, {"first_date": "2020-01-02", "last_date": "2020-01-02"})
    page.route("**/api/v1/archive?*", lambda request: request.fulfill(json={"spans": spans}))
    page.route("**/daily/2020-01-02", lambda request: request.fulfill(**NOT_READY))
    page.goto("/archive?date=2020-01-02")
    visitor.sees("The solver is still")
    page.locator(".day:enabled").press("End")
    page.locator(f'.day[data-date="{spans[-1]["last_date"]}"]').click()
    expect(page.locator("#day .level")).to_have_count(7)
    tries = len(visitor.sent("GET", "2020-01-02"))
    page.wait_for_timeout(3500)  # three more would be due
    assert len(visitor.sent("GET", "2020-01-02")) <= tries + 1
    expect(page.locator("#day")).not_to_contain_text("The solver is still")


def test_a_dailys_win_is_shown_while_the_rest_of_its_day_is_being_solved(visit):
    player = visit().sit_down("/play/hillside-steps/today")
    player.page.route("**/api/v1/daily/*", lambda request: request.fulfill(**NOT_READY))
    player.play(player.line(), by=player.by_keys)
    player.sees("Right on par.")
