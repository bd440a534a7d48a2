"""Finds a club's code in whatever a player pastes."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from clubs.models import CODE_LENGTH
from common.ids import CODE_LETTERS, as_issued

_LETTER = f"[{CODE_LETTERS}]"
_LINK = re.compile(
    rf"/clubs(?:/join/(?P<invitation>\w+))?/?(?:\?[^\s#]*)?\s*"
    rf"(?:#(?P<code>(?:[\s-]*{_LETTER}){{{CODE_LENGTH}}}))?",
    re.IGNORECASE | re.ASCII,
)
_HALF = f"{_LETTER}{{{CODE_LENGTH // 2}}}"
_CODES_IN_A_SENTENCE = [  # in small letters, an ordinary word can look like one
    re.compile(rf"\b{_HALF}[ -]?{_HALF}\b"),
    re.compile(rf"\b{_HALF}-?{_HALF}\b", re.IGNORECASE),
]


class Pasted(NamedTuple):
    code: str
    invitation_id: str = ""


def read_pasted(text: str) -> Pasted:
    """A code as it is typed, a whole link, or a message with either. It yields one guess."""
    links = [
        Pasted(as_issued(link["code"] or ""), (link["invitation"] or "").lower())
        for link in _LINK.finditer(unquote(text))
    ]
    if link := next((link for link in links if link.code), None):
        return link
    words = (pattern.search(text) for pattern in _CODES_IN_A_SENTENCE)
    named = next((link.invitation_id for link in links if link.invitation_id), "")
    return Pasted(
        as_issued(next((word[0] for word in words if word), "" if named else text)), named
    )
