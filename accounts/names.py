"""What a username or a display name may hold, and when two would be taken for one."""

import re
import unicodedata
from functools import cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MOST_STACKED_MARKS = 4

_JOINERS = "\u200c\u200d"
# Letters that draw nothing, and joiners, which only change the shape of their neighbours.
_BLANKS = dict.fromkeys(map(ord, f"\u115f\u1160\u3164\uffa0{_JOINERS}"))
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_BLANK_SYMBOLS = "\u2800\ufffc\U0001d159"
_AS_EMOJI = "\ufe0f"
_VIRAMA = 9  # the combining class of the sign that joins consonants in the scripts of India


def validate_username(username: str) -> None:
    """Letters of any script with their marks, digits, and . _ - @ +."""
    for place, char in enumerate(username):
        if not (char.isalnum() or char in "._-@+" or _may_follow(username[:place], char)):
            raise ValidationError(
                _("Enter a valid username: letters with their marks, digits and . _ - @ + only."),
                code="invalid",
            )


def username_key(username: str) -> str:
    """The same for every way of typing one name. Logging in goes by it."""
    return unicodedata.normalize("NFKC", username).casefold()


def username_skeleton(username: str) -> str:
    """The same for names that look alike, after Unicode's security standard (UTS #39).

    A capital I looks like an l, and differs from an i only by case, so all three are one.
    """
    folded = _plain(_plain(username.translate(_BLANKS)).casefold()).casefold()
    return folded.replace("i", "l")


def tidy_display_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def validate_display_name(name: str) -> None:
    """Whatever can be seen, in any script, but for the names that the service gives out."""
    if not all(_shows(name[:place], char) for place, char in enumerate(name)):
        raise ValidationError(_("This may hold only characters that can be seen."), code="invalid")
    if _numbered_names().fullmatch(display_skeleton(name)):
        raise ValidationError(_("This looks like the name of a guest."), code="invalid")


def display_skeleton(name: str) -> str:
    """That of the username which a display name would be taken for."""
    return "".join(username_skeleton(name.replace(_AS_EMOJI, "")).split())


@cache
def _numbered_names() -> re.Pattern[str]:
    words, digits = username_skeleton("guest player").split(), username_skeleton("0123456789abcdef")
    return re.compile(f"({'|'.join(words)})[{digits}]{{6}}")


def _shows(start: str, char: str) -> bool:
    last = start.removesuffix(_AS_EMOJI)[-1:] or " "
    if char in (_AS_EMOJI, "\u200d") and unicodedata.category(last) in ("So", "Sk"):
        return True  # part of an emoji
    if _is_mark(char) or char in _JOINERS:
        return _may_follow(start, char)
    return char.isprintable() and ord(char) not in _BLANKS and char not in _BLANK_SYMBOLS


def _may_follow(start: str, char: str) -> bool:
    """A mark has to lie on a letter, and to show there (UTS #39, section 5.4)."""
    if char in _JOINERS:
        last = start[-1:] or " "
        return unicodedata.combining(last) == _VIRAMA or unicodedata.bidirectional(last) == "AL"
    if not _is_mark(char) or _UNSEEN_MARKS.match(char):
        return False
    letters, marks = unicodedata.normalize("NFD", start), [char]
    while letters and (_is_mark(letters[-1]) or letters[-1] in _JOINERS):
        letters, marks = letters[:-1], [*marks, letters[-1]]
    stacked = [_plain(mark) for mark in marks if unicodedata.category(mark) == "Mn"]
    is_dot_on_a_dot = "\u0307" in stacked and username_skeleton(letters[-1:]) in ("l", "j", "ȷ")
    return (
        letters[-1:].isalpha()
        and len(set(stacked)) == len(stacked) <= MOST_STACKED_MARKS
        and not is_dot_on_a_dot
    )


def _is_mark(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Mc")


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
