"""Someone at a browser, who plays by finger, mouse or keyboard."""

import copy
import json
import re
import time

import pytest
from playwright.sync_api import expect

from games.catalog import GAMES
from tests.live import solvers_line
from tests.processes import CHECKOUT
from web.urls import urlpatterns

AXE = CHECKOUT / "node_modules" / "axe-core" / "axe.min.js"
EVERY_ROUTE = [*(str(pattern.pattern) for pattern in urlpatterns), "nowhere"]
GOLF = "/play/hillside-steps/1"
KLONDIKE = "/play/klondike/1"
MARKUP = "<img src=x onerror=alert(1)><b>"

# A service worker would answer requests that a test means to hold or to count.
USUAL = {
    "reduced_motion": "reduce",
    "timezone_id": "UTC",
    "locale": "en-GB",
    "service_workers": "block",
}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}

# Most tests are not about a first game. A visitor who `is_new` gets the lessons.
TOPICS = ["figures", *{game.family for game in GAMES.values()}]
HAVE_BEEN_TAUGHT = f"""try {{
    localStorage["pazienza:lessons"] ??= '{json.dumps(dict.fromkeys(TOPICS, "done"))}';
}} catch {{}}  // a blank page has no storage"""
# Where a card can be touched: on its index, which nothing that lies on it covers.
FIND_CARD = """([pile, length]) => {
    const cards = [...document.querySelectorAll(`.card[data-pile="${pile}"]`)];
    const found = cards.find(card => card.dataset.depth == cards.length - length)
        ?? document.querySelector(`.slot[data-pile="${pile}"]`);
    window.touched = found;
    const box = found.getBoundingClientRect();
    return [box.left + box.width * 0.2, box.top + box.height * 0.1];
}"""
AWAIT_MOVE = """async count => {
    const shown = () => Number(document.querySelector("#moves").textContent);
    for (const until = Date.now() + 30000; shown() !== count && Date.now() < until; ) {
        await new Promise(resolve => setTimeout(resolve, 4));
    }
    return shown();
}"""
WHERE_IT_WENT = """() => touched.matches(".held") ? "held" : touched.dataset.pile"""
# Counted in the page, since "networkidle" is a guess by the clock, and comes only once.
COUNT_REQUESTS = """{
    const send = fetch;
    window.unanswered = 0;
    window.fetch = async (...request) => {
        unanswered++;
        try {
            const response = await send(...request);
            const text = await response.clone().text();
            return Object.assign(response, {json: async () => JSON.parse(text)});
        } finally {
            setTimeout(() => unanswered--);  // by when the script has asked for whatever follows
        }
    };
}"""
AWAIT_ANSWERS = """async () => {
    for (const until = Date.now() + 60000; Date.now() < until; ) {
        await new Promise(resolve => setTimeout(resolve, 10));
        if (!unanswered) return;
    }
    throw new Error("a request is still unanswered");
}"""
READ_TABLE = """() => [...document.querySelectorAll(".card")]
    .map(({dataset: {pile, depth, code}, style}) => [pile, +depth, code, style.translate, style.transform])
    .sort()"""


def parts_of(move):
    """(source, target, length). A draw has no target."""
    found = re.fullmatch(r"(\w+)[-+](\w+)(?::(\d+))?", move)
    return (found[1], found[2], int(found[3] or 1)) if found else ("s", None, 1)


class Held(list):
    """Requests that are kept from the server until they are released. Later ones then pass."""

    def __init__(self, page, pattern):
        self.is_holding = True
        page.route(
            pattern, lambda route: self.append(route) if self.is_holding else route.fallback()
        )

    def release(self):
        self.is_holding = False
        for route in self:
            route.fallback()


class Visitor:
    def __init__(self, browser, site, preferences=None, is_new=False, **options):
        self.site, self.faults, self.requests = site, [], []
        self.context = browser.new_context(base_url=site.url, **USUAL | options)
        self.context.on("weberror", lambda fault: self.faults.append(fault.error))
        self.context.on("console", self._note_policy_breach)
        self.context.on("request", lambda request: self.requests.append(request))
        self.context.add_init_script(COUNT_REQUESTS)
        if not is_new:
            self.context.add_init_script(HAVE_BEEN_TAUGHT)
        self.page = self.context.new_page()
        if preferences:
            self.store("preferences", preferences)

    def become(self, call):
        self.store("token", call.token)
        return self

    def in_another_tab(self):
        twin = copy.copy(self)
        twin.page = self.context.new_page()
        return twin

    def call(self, *request):
        """Call the API as whoever this browser now is."""
        self.wait_until(lambda: self.stored("token"), "a token")
        return self.site.caller(self.stored("token"))(*request)

    def sent(self, method, ending):
        return [one for one in self.requests if one.method == method and one.url.endswith(ending)]

    def guests_made(self):
        return len(self.sent("POST", "/api/v1/players"))

    def wait_until(self, condition, what, seconds=60):
        """Playwright delivers requests and events only while it is being called."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            self.page.wait_for_timeout(50)

    def pretend_to_leave(self):
        """A table saves when it is left."""
        self.page.evaluate("dispatchEvent(new Event('pagehide'))")

    def wait_for_save(self, moves):
        def is_saved():
            self.pretend_to_leave()
            return self.call("GET", f"deals/{self.deal_id}/progress")["moves"] == moves

        self.wait_until(is_saved, "the save")

    def open(self, path):
        """Go to a page, and wait until its script has had the answers to all that it asks."""
        self.page.goto(path)
        self.wait_for_answers()

    def wait_for_answers(self):
        self.page.evaluate(AWAIT_ANSWERS)

    def look_at_today(self):
        """And stay until the site is kept on the device."""
        self.page.goto("/")
        expect(self.page.locator(".tile .level")).to_have_count(7)
        self.wait_for_worker()
        self.wait_for_answers()

    def wait_for_worker(self):
        is_there = "navigator.serviceWorker.controller !== null"
        self.wait_until(lambda: self.page.evaluate(is_there), "the service worker")

    def sit_down(self, path):
        self.page.goto(path)
        self.wait_for_table()
        return self

    def wait_for_table(self):
        self.page.locator(".card").first.wait_for()
        self.deal_id = re.search(r"/play/(\w+)", self.page.url)[1]

    def line(self):
        return solvers_line(self.site, self.deal_id)

    def table(self):
        return self.page.evaluate(READ_TABLE)

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def give_name(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.press("Use this name")

    def copied(self):
        self.sees("Copied.")
        return self.page.evaluate("navigator.clipboard.readText()")

    def copied_by(self, button):
        self.press(button)
        return self.copied()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def barriers(self):
        """What axe finds to be serious on the page as it is."""
        if not AXE.exists():
            pytest.skip("axe-core is not installed; run `npm ci`")
        self.page.evaluate(AXE.read_text())
        return [
            (violation["id"], violation["nodes"][0]["html"])
            for violation in self.page.evaluate("axe.run()")["violations"]
            if violation["impact"] in ("serious", "critical")
        ]

    def play(self, moves, by):
        for count, move in enumerate(moves, start=self.move_count() + 1):
            by(move)
            self.wait_for_move(count)

    def move_count(self):
        return int(self.page.locator("#moves").inner_text())

    def wait_for_move(self, count):
        assert self.page.evaluate(AWAIT_MOVE, count) == count

    def place_of(self, pile, length=1):
        return self.page.evaluate(FIND_CARD, [pile, length])

    def tap(self, pile, length=1):
        self.page.touchscreen.tap(*self.place_of(pile, length))

    def by_taps(self, move):
        """Tap the card, and again for as long as it lands in the wrong place."""
        source, target, length = parts_of(move)
        if not target:
            self.tap(source)
            if self.page.evaluate(WHERE_IT_WENT) == "held":
                self.tap(source)
            return
        self.tap(source, length)
        wanted = "f" if "+" in move else target
        while not re.fullmatch(rf"{wanted}[a-z]?", landed := self.page.evaluate(WHERE_IT_WENT)):
            if landed == "held":
                self.tap(target)
                return
            self.tap(landed, length)

    def by_dragging(self, move, release=True):
        source, target, length = parts_of(move)
        self.page.mouse.move(*self.place_of(source, length))
        self.page.mouse.down()
        if target:
            slot = self.page.locator(f".slot[data-pile^={target}]").first
            self.page.mouse.move(*self.place_of(slot.get_attribute("data-pile")), steps=2)
        if release:
            self.page.mouse.up()

    def by_keys(self, move):
        source, target, length = parts_of(move)
        if not target:
            self.page.keyboard.press("d")
            return
        self._walk_to(source)
        is_obvious = target == "f" and source != "s"
        for key in ["ArrowUp"] * (length - 1) + ["Enter" if is_obvious else "Space"]:
            self.page.keyboard.press(key)
        if not is_obvious:
            self._walk_to(target)
            self.page.keyboard.press("Space")

    def _walk_to(self, pile):
        handles = """() => [...document.querySelectorAll(".handle:not([hidden])")]
            .map(handle => [handle.dataset.handle, handle === document.activeElement])"""
        if not any(dict(self.page.evaluate(handles)).values()):
            self.page.keyboard.press("ArrowRight")
        piles, focused = zip(*self.page.evaluate(handles), strict=True)
        steps = (piles.index(pile) - focused.index(True)) % len(piles)
        keys = min(["ArrowRight"] * steps, ["ArrowLeft"] * (len(piles) - steps), key=len)
        for key in keys:
            self.page.keyboard.press(key)

    def store(self, key, value):
        if not self.page.url.startswith(self.site.url):
            self.page.goto("/healthz")  # of the site's origin, and with no script
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [f"pazienza:{key}", json.dumps(value)],
        )

    def stored(self, key):
        text = self.page.evaluate("key => localStorage.getItem(key)", f"pazienza:{key}")
        return json.loads(text or "null")

    def outbox(self):
        """The wins and the games that the server has yet to acknowledge."""
        kept = self.page.evaluate("({...localStorage})")
        return [
            key
            for key, text in kept.items()
            if key.startswith("pazienza:win:")
            or (key.startswith("pazienza:game:") and not json.loads(text).get("isSaved"))
        ]

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
