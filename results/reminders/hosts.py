"""Where a push may go. A player names the address, so the operator's list has the last word.

Addresses are read by a narrow pattern rather than by a parser, so that no other reader of one can
find a different host in it.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

OF_THE_BROWSERS = [
    "fcm.googleapis.com",  # Chrome, and most browsers that are built on it
    "updates.push.services.mozilla.com",  # Firefox
    "*.push.apple.com",  # Safari
    "*.notify.windows.com",  # Edge
]
USUAL_PORTS = {"https": 443, "http": 80}

_HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*"
_PORT = r"(?::([1-9][0-9]{0,4}))?"
_ENTRY = re.compile(rf"(?:(https?)://)?((?:\*\.)?{_HOST}){_PORT}")
_ENDPOINT = re.compile(rf"(https?)://({_HOST}){_PORT}/[\w.~%!$&'()*+,;=:@/?-]*", re.ASCII)


class Origin(NamedTuple):
    scheme: str
    host: str  # in the operator's list, *.example.org stands for every name under that one
    port: int

    def __str__(self) -> str:
        port = "" if self.port == USUAL_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.host}{port}"

    def covers(self, other: "Origin") -> bool:
        is_under = self.host.startswith("*.") and other.host.endswith(self.host[1:])
        return self == (other._replace(host=self.host) if is_under else other)


def read_entry(text: str) -> Origin | None:
    """An entry of the operator's list: a host, over https unless it says otherwise."""
    return _origin(_ENTRY.fullmatch(text.lower()))


def listed_origin(endpoint: str, listed: Iterable[Origin]) -> Origin | None:
    """The push service of a subscription's address. None unless it is on the list."""
    origin = _origin(_ENDPOINT.fullmatch(endpoint))
    return origin if origin and any(entry.covers(origin) for entry in listed) else None


def _origin(found: re.Match[str] | None) -> Origin | None:
    if not found:
        return None
    scheme = found[1] or "https"
    port = int(found[3] or USUAL_PORTS[scheme])
    return Origin(scheme, found[2], port) if port < 2**16 else None
