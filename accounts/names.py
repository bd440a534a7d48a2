"""When two usernames would be taken for one."""

import unicodedata
from functools import cache

# Letters that draw nothing, which the rules for usernames would otherwise let through.
_BLANKS = dict.fromkeys([0x115F, 0x1160, 0x3164, 0xFFA0])


def username_key(username: str) -> str:
    """The same for every way of typing one name. Logging in goes by it."""
    return unicodedata.normalize("NFKC", username).casefold()


def username_skeleton(username: str) -> str:
    """The same for names that look alike, after Unicode's security standard (UTS #39).

    A capital I looks like an l, and differs from an i only by case, so all three are one.
    """
    folded = _plain(_plain(username.translate(_BLANKS)).casefold()).casefold()
    return folded.replace("i", "l")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKD", text).translate(_prototypes())


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways. A prototype is the side that others share."""
    from confusable_homoglyphs.confusables import confusables_data as listed

    prototypes = {}
    for glyph, (first, *others) in listed.items():
        letter, twin = glyph.strip("\u200e"), first["c"]
        is_shared = len(listed[twin]) > 1 or len(twin) > 1 or twin < glyph
        if len(letter) == 1 and not others and is_shared:
            prototypes[ord(letter)] = twin.strip("\u200e")
    return prototypes
