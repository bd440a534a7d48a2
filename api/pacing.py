"""Replaying moves holds the interpreter, so each caller gets only a share of a web worker for it.

The work is judged by the size of what is sent, before any of it is parsed. A caller who is over
their share waits, and is refused only if they are waiting already, or too many others are.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from api.bodies import MAX_BODY
from api.languages import in_callers_language
from api.problems import problem
from api.throttles import address_of
from common.refusals import Refusal

FREE_BYTES = 2000  # about 300 moves, which cost no more than the rest of a request
MOST_BYTES = 60_000  # the longest line that the engine takes
CALLERS_RATE = 40_000  # bytes a second, or about a twentieth of a core
CROWDS_RATE = 2 * CALLERS_RATE  # for all the tokens at one address
BURST_SECONDS = 1
MOST_WAITING = 2  # each holds one of the worker's threads
ANY_ORIGIN = {"Access-Control-Allow-Origin": "*", "Access-Control-Expose-Headers": "Retry-After"}


class Share(NamedTuple):
    whose: str
    rate: int


def pace(request: HttpRequest, *stored_lines: str, weight: int = 1) -> None:
    """Call it before the moves of a request are read, with any stored ones that it will replay.

    `weight` is for a route that does more with each move than play it.
    """
    sizes = [len(request.body), *map(len, stored_lines)]
    work = weight * (sum(min(size, MOST_BYTES) for size in sizes) - FREE_BYTES)
    if work > 0 and settings.THROTTLE:
        with _pacer.turn(_shares_of(request), work) as wait:
            time.sleep(wait)


def refusing_floods(application: WSGIApplication) -> WSGIApplication:
    """What `pace` would refuse is refused before Django begins, since refusing is work too."""

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length, is_api = environ.get("CONTENT_LENGTH", ""), environ["PATH_INFO"].startswith("/api/")
        try:
            if is_api and length.isdecimal() and FREE_BYTES < int(length) <= MAX_BODY:
                _pacer.wait_for(_shares_of(WSGIRequest(environ)))
        except Refusal as refusal:
            environ["wsgi.input"].read(int(length))
            response = _turned_away(WSGIRequest(environ), refusal.retry_after)
            start_response("429 Too Many Requests", [*response.items(), *ANY_ORIGIN.items()])
            return [response.content]
        return application(environ, start_response)

    return guarded


@in_callers_language
def _turned_away(request: HttpRequest, wait: float) -> HttpResponse:
    return problem(_too_many_lists(wait))


def _too_many_lists(wait: float) -> Refusal:
    detail = _("You are sending too many long lists of moves. Send one at a time.")
    return Refusal("throttled", detail, retry_after=wait)


def _shares_of(request: HttpRequest) -> list[Share]:
    """The caller's own comes first."""
    address = address_of(request)
    if token := request.headers.get("Authorization"):
        return [Share(token, CALLERS_RATE), Share(f"tokens at {address}", CROWDS_RATE)]
    return [Share(f"strangers at {address}", CALLERS_RATE)]


class Pacer:
    """Each share has a time by which the work that it was given will have been paid off."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.paid_off_at: dict[Share, float] = {}
        self.waiting: set[Share] = set()

    def wait_for(self, shares: list[Share]) -> float:
        paid_off_at = max(self.paid_off_at.get(share, 0) for share in shares)
        wait = max(0.0, paid_off_at - time.monotonic() - BURST_SECONDS)
        if wait and (shares[0] in self.waiting or len(self.waiting) >= MOST_WAITING):
            raise _too_many_lists(wait)
        return wait

    @contextmanager
    def turn(self, shares: list[Share], work: int) -> Iterator[float]:
        """Yields how long the caller has to wait."""
        with self.lock:
            wait, now = self.wait_for(shares), time.monotonic()
            owing = {share: at for share, at in self.paid_off_at.items() if at > now}
            self.paid_off_at = owing | {s: owing.get(s, now) + work / s.rate for s in shares}
            if wait:
                self.waiting.add(shares[0])
        try:
            yield wait
        finally:
            if wait:
                self.waiting.discard(shares[0])


_pacer = Pacer()
