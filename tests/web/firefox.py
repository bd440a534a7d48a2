"""Someone at Debian's Firefox. Playwright drives only a build of its own, so this uses Marionette."""

import json
import re
import shutil
from contextlib import contextmanager

import pytest
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.live import solvers_line
from tests.processes import free_port, wait_until
from tests.web.visitors import AWAIT_MOVE, FIND_CARD, parts_of

# Whatever is not on loopback goes to a closed port there.
NO_WAY_OUT = {"network.proxy.type": 1} | {
    f"network.proxy.{scheme}{name}": value
    for scheme in ("http", "ssl")
    for name, value in (("", "127.0.0.1"), ("_port", 9))
}
PREFERENCES = {"lessMotion": True, "autoFinish": False, "tapMoves": False}


@contextmanager
def firefox(folder):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("Firefox is not installed")
    browser = Marionette(
        bin=program,
        port=free_port(),
        headless=True,
        prefs=NO_WAY_OUT,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        browser.start_session()
        yield browser
    finally:
        browser.cleanup()


class FirefoxPlayer:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.go("/guides/streaks")
        self.run(
            "text => { localStorage.clear(); localStorage['pazienza:preferences'] = text }",
            json.dumps(PREFERENCES),
        )

    def go(self, path):
        self.browser.navigate(self.site.url + path)

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.browser.execute_script(script, [argument], sandbox=None)

    def sees(self, text, within="body"):
        shown = "selector => document.querySelector(selector).innerText"
        wait_until(lambda: text in self.run(shown, within), text, seconds=60)

    def sit_down(self, path):
        """Gives the solver's line."""
        self.go(path)
        wait_until(lambda: self.run("() => !!document.querySelector('.card')"), "the cards")
        return solvers_line(self.site, re.search(r"/play/(\w+)", self.browser.get_url())[1])

    def play(self, moves, by):
        first = self.run("() => Number(document.querySelector('#moves').textContent)") + 1
        for count, move in enumerate(moves, start=first):
            source, target, length = parts_of(move)
            if target:
                by(source, target, length)
            else:
                self._press("d")
            assert self.run(AWAIT_MOVE, count) == count, move

    def by_taps(self, source, target, length):
        for place in (self._place_of(source, length), self._place_of(target)):
            self._pointer("touch").pointer_move(*place).pointer_down().pointer_up().perform()

    def by_dragging(self, source, target, length):
        mouse = self._pointer("mouse").pointer_move(*self._place_of(source, length)).pointer_down()
        mouse.pointer_move(*self._place_of(target)).pointer_up().perform()

    def by_keys(self, source, target, length):
        for pile, ups in ((source, length - 1), (self._pile_for(target), 0)):
            self.run("pile => document.querySelector(`[data-handle=${pile}]`).focus()", pile)
            self._press(*[Keys.ARROW_UP] * ups, " ")

    def _press(self, *keys):
        self.browser.actions.sequence("key", "keyboard").send_keys(keys).perform()

    def _pointer(self, kind):
        return self.browser.actions.sequence("pointer", kind, {"pointerType": kind})

    def _place_of(self, pile, length=1):
        return map(round, self.run(FIND_CARD, [self._pile_for(pile), length]))

    def _pile_for(self, name):
        """Any foundation stands for the right one."""
        find = "name => document.querySelector(`.slot[data-pile^=${name}]`).dataset.pile"
        return self.run(find, name) if name == "f" else name
