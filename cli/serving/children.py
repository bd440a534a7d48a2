"""The processes that `serve` keeps beside the web server, whose requests a thread would slow."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, TypeAlias

Child: TypeAlias = "subprocess.Popen[bytes]"

LOOK_EVERY = 0.1  # seconds
RESTART_AFTER = 3  # seconds

logger = logging.getLogger(__name__)


def start_module(module: str, stdin: IO[bytes] | int = subprocess.DEVNULL) -> Child:
    """Run a module in a process group of its own. Its argument is our process id."""
    # -P keeps a folder named `config` in the working directory from being imported.
    command = [sys.executable, "-P", "-m", module, str(os.getpid())]
    told_already = os.environ | {"PYTHONWARNINGS": "ignore:The solvers are not compiled"}
    return subprocess.Popen(command, stdin=stdin, process_group=0, env=told_already)


@contextmanager
def supervised(
    name: str, start: Callable[[], Child], when_done: Callable[[], None] | None = None
) -> Iterator[None]:
    """Keep a child running for the length of the block, or with `when_done` until it succeeds."""
    stopping = threading.Event()
    child = start()

    def restart_when_dead() -> None:
        nonlocal child
        while not stopping.wait(LOOK_EVERY):
            if child.poll() is None:
                continue
            if when_done and child.returncode == 0:
                when_done()
                return
            logger.error("The %s ended (%s); restarting it.", name, child.returncode)
            kill_group(child.pid)
            if not stopping.wait(RESTART_AFTER):
                child = start()

    supervisor = threading.Thread(target=restart_when_dead, daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
        if child.returncode is None:  # or else its id may be another process's by now
            kill_group(child.pid)
            child.wait()


def kill_group(leader: int) -> None:
    """Every task is safe to kill halfway, so nothing waits for one."""
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def when_orphaned(parent: int, stop: Callable[[], object]) -> None:
    """In a child: end with the parent, so that no orphan keeps a port or a core."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        stop()

    threading.Thread(target=watch, name="lifeline", daemon=True).start()
