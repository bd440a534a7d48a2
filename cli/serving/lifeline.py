"""Ends a child process whose parent has gone, so that no orphan keeps a port or a core."""

import os
import threading
import time
from collections.abc import Callable


def when_orphaned(parent: int, stop: Callable[[], object]) -> None:
    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        stop()

    threading.Thread(target=watch, name="lifeline", daemon=True).start()
