"""Finds what a style sheet, a script or a template uses that our oldest browsers lack.

It goes by names, and MDN's data. So it misses a new option or keyword of an old feature, and a new
member that shares its name with an old one. It passes over members of one word, such as `.level`,
unless their class is named: our own objects have those too.
"""

import json
import re
from collections import defaultdict
from functools import cache

from tests.processes import CHECKOUT

DATA = CHECKOUT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
OLDEST = {"chrome": 111, "firefox": 115, "safari": 16.4, "safari_ios": 16.4}

COMMENTS = re.compile(r"/\*.*?\*/|(?<!:)//[^\n]*|\{#.*?#\}", re.DOTALL)
# For each kind of file, the patterns whose matches are spelt as in `_features`.
USES = {
    ".css": [r"(?<![\w-])[a-z][\w-]*[:(]", r"[:@][a-z][\w-]*", r"&"],
    ".html": [r"<[a-z]+", r"(?<=\s)[a-z]+(?==|[^<>{}]*>)"],
    ".js": [r"\.[a-z]+[A-Z]\w*", r"\b[A-Z]\w+\.\w+", r"(?<![.\w])\w+(?=[(.])"],
}


def too_new(source, suffix):
    code = COMMENTS.sub("", source)
    return {name for pattern in USES[suffix] for name in re.findall(pattern, code)} & _lacking(
        suffix
    )


@cache
def _lacking(suffix):
    verdicts = defaultdict(list)
    for name, feature in _features(suffix):
        verdicts[name].append(_is_everywhere(feature))
    return {name for name, found in verdicts.items() if not any(found)}


def _features(suffix):
    data = json.loads(DATA.read_text())
    css, html = data["css"], data["html"]
    if suffix == ".css":
        yield from ((f"{name}:", one) for name, one in _parts(css["properties"]))
        yield from ((f"{name}(", one) for name, one in _descendants(css["types"]))
        yield from ((f":{name}", one) for name, one in _parts(css["selectors"]))
        yield from ((f"@{name}", one) for name, one in _parts(css["at-rules"]))
        yield "&", css["selectors"]["nesting"]
    elif suffix == ".html":
        yield from _parts(html["global_attributes"])
        for tag, element in _parts(html["elements"]):
            yield f"<{tag}", element
            yield from _parts(element)
    else:
        for owner, interface in [*_parts(data["api"]), *_parts(data["javascript"]["builtins"])]:
            for name, feature in filter(_is_typed, [(owner, interface), *_parts(interface)]):
                member = name.removesuffix("_static")
                yield from ((spelling, feature) for spelling in (f".{member}", f"{owner}.{member}"))
                if owner in (name, "Window"):
                    yield member, feature


def _parts(node):
    return [(name, part) for name, part in node.items() if "__compat" in part]


def _descendants(node):
    for name, part in node.items():
        if name != "__compat":
            yield from [(name, part)] * ("__compat" in part)
            yield from _descendants(part)


def _is_typed(named):
    """TypeScript already refuses what only one engine has, and those names are often ours too."""
    return sum(_first_version(named[1], one) < 1000 for one in ("chrome", "firefox", "safari")) > 1


def _is_everywhere(feature):
    return all(_first_version(feature, name) <= oldest for name, oldest in OLDEST.items())


def _first_version(feature, browser):
    support = feature["__compat"]["support"][browser]
    versions = [
        str(entry["version_added"]).removeprefix("≤")
        for entry in (support if isinstance(support, list) else [support])
        if not entry.keys() & {"alternative_name", "flags", "prefix"}
    ]
    return min((float(one) for one in versions if one[0].isdigit()), default=float("inf"))
