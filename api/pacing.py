"""Replaying moves holds the interpreter, so each caller gets only a share of a web worker for it.

The work is judged by the size of what is sent, before any of it is parsed. A caller who is over
their share waits, and is refused only while an earlier request of theirs is waiting.
"""

import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.conf import settings
from rest_framework.request import Request

from api.problems import Problem
from api.throttles import address_of

FREE_BYTES = 2000  # about 300 moves, which cost no more than the rest of a request
MOST_BYTES = 60_000  # the longest line that the engine takes
CALLERS_RATE = 40_000  # bytes a second, or about a twentieth of a core
CROWDS_RATE = 2 * CALLERS_RATE  # for all the players of one address
BURST_SECONDS = 1
MOST_WAITING = 2  # each holds one of the worker's threads


def pace(request: Request, *stored_lines: str, weight: int = 1) -> None:
    """Call it before the moves of a request are read, with any stored ones that it will replay.

    `weight` is for a route that does more with each move than play it.
    """
    sizes = [len(request.body), *map(len, stored_lines)]
    work = weight * (sum(min(size, MOST_BYTES) for size in sizes) - FREE_BYTES)
    if work <= 0 or not settings.THROTTLE:
        return
    address, player = address_of(request), request.user.pk
    caller = f"player {player}" if player else f"strangers at {address}"
    crowd = {f"players at {address}": work / CROWDS_RATE} if player else {}
    with _pacer.turn(caller, {caller: work / CALLERS_RATE} | crowd) as wait:
        time.sleep(wait)


class Pacer:
    """Each share has a time by which the work that it was given will have been paid off."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.paid_off_at: dict[str, float] = {}
        self.waiting: set[str] = set()

    @contextmanager
    def turn(self, caller: str, seconds_of_share: Mapping[str, float]) -> Iterator[float]:
        """Yields how long the caller has to wait."""
        with self.lock:
            now = time.monotonic()
            running = {share: at for share, at in self.paid_off_at.items() if at > now}
            starts = {share: running.get(share, now) for share in seconds_of_share}
            wait = max(0.0, max(starts.values()) - now - BURST_SECONDS)
            if wait and (caller in self.waiting or len(self.waiting) >= MOST_WAITING):
                detail = "You are sending too many long lists of moves. Send one at a time."
                raise Problem(429, "throttled", detail, retry_after=wait)
            self.paid_off_at = running | {s: starts[s] + seconds_of_share[s] for s in starts}
            if wait:
                self.waiting.add(caller)
        try:
            yield wait
        finally:
            if wait:
                self.waiting.discard(caller)


_pacer = Pacer()
