"""The process that deals the open dates at a start, while the server already answers.

It is not background work: people are waiting for it, and it needs neither Redis nor a worker.
"""

import logging
import os
import sys
from contextlib import AbstractContextManager, nullcontext

from cli.serving.children import Child, start_module, supervised, when_orphaned
from cli.startup import load_django

logger = logging.getLogger(__name__)


def dealing(needed: bool) -> AbstractContextManager[None]:
    """Keep the process running until it has finished, or the block has."""
    if not needed:
        return nullcontext()
    logger.info("Dealing the open dates, today first.")
    return supervised("dealer", _start, when_done=lambda: logger.info("The open dates are dealt."))


def _start() -> Child:
    from deals.haste import dealers_lock

    # The child inherits the lock, so no request starts a solver while it loads.
    with dealers_lock() as lock:
        return start_module("cli.serving.dealer", stdin=lock)


def _deal(parent: int) -> None:
    when_orphaned(parent, lambda: os._exit(1))
    load_django()
    from deals.schedule import deal_open_dates

    deal_open_dates()


if __name__ == "__main__":
    _deal(parent=int(sys.argv[1]))
