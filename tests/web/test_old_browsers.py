"""The site keeps to what Safari 16.4, Firefox 115 and Chrome 111 can do."""

import pytest

from tests.processes import CHECKOUT
from tests.web.features import DATA, USES, too_new

pytestmark = [
    pytest.mark.once,
    pytest.mark.skipif(not DATA.exists(), reason="MDN's data is not installed; run `npm ci`"),
]

HARMLESS = {
    "autocapitalize",  # only a hint to keyboards on screens
    "mask-image:",  # beside its prefixed twin
    "forced-color-adjust:",  # a browser without it forces no colours
    "print-color-adjust:",  # beside its prefixed twin
    "scrollbar-width:",  # without it, a scroll bar is only wider
    "user-select:",  # beside its prefixed twin
}


@pytest.mark.parametrize("suffix", USES)
def test_nothing_is_too_new(suffix):
    folders = [*CHECKOUT.glob("*/static"), *CHECKOUT.glob("*/templates")]
    files = [path for folder in folders for path in folder.rglob(f"*{suffix}")]
    found = {path.name: too_new(path.read_text(), suffix) - HARMLESS for path in files}
    assert len(files) > 5
    assert {name: features for name, features in found.items() if features} == {}


@pytest.mark.parametrize(
    ("suffix", "source", "feature"),
    [
        (".css", "a { --ink: light-dark(#000, #fff); color: color-mix(a, b) }", "light-dark("),
        (".css", "a:is(b):has(c) { translate: 0 }", ":has"),
        (".css", "a { & b { color: red } }", "&"),
        (".css", "@starting-style { a { inset: 0 } }", "@starting-style"),
        (".css", "a { field-sizing: content } /* b:has(c) */", "field-sizing:"),
        (".html", '<nav id="menu" popover hidden>a popover</nav>', "popover"),
        (".js", "form.ariaBusy = list.toSorted().at(-1);", ".ariaBusy"),
        (".js", "AbortSignal.any([Promise.any([])]);", "AbortSignal.any"),
        (".js", "requestIdleCallback(structuredClone(a));", "requestIdleCallback"),
    ],
)
def test_what_is_too_new_is_found(suffix, source, feature):
    assert too_new(source, suffix) == {feature}
