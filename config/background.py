"""The process in which `serve` runs background work, at a low priority.

With Redis it is a Celery worker with beat. Without, it runs the same tasks from the same
timetable by itself. It is never a thread of the web server, whose requests it would slow.
"""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from celery import Celery
from django.conf import settings
from django.db import close_old_connections

from config.lifeline import when_orphaned
from config.startup import load_django

RESTART_AFTER = 3  # seconds

logger = logging.getLogger(__name__)


@contextmanager
def background_work() -> Iterator[None]:
    """Keep the process running for the length of the block."""
    stopping = threading.Event()
    child = _start()

    def restart_when_dead() -> None:
        nonlocal child
        while not stopping.wait(RESTART_AFTER):
            if child.poll() is not None:
                logger.error("The background process ended (%s); restarting it.", child.returncode)
                _kill_group(child.pid)
                child = _start()

    supervisor = threading.Thread(target=restart_when_dead, daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
        _kill_group(child.pid)
        child.wait()


def _start() -> "subprocess.Popen[bytes]":
    # -P keeps a folder named `config` in the working directory from being imported.
    command = [sys.executable, "-P", "-m", "config.background", str(os.getpid())]
    told_already = os.environ | {"PYTHONWARNINGS": "ignore:The solvers are not compiled"}
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0, env=told_already)


def _kill_group(leader: int) -> None:
    """Every task is safe to kill halfway, so nothing waits for one."""
    with suppress(ProcessLookupError):
        os.killpg(leader, signal.SIGKILL)


def _work(parent: int) -> None:
    when_orphaned(parent, lambda: _kill_group(os.getpid()))
    os.nice(19)
    load_django()
    from config.celery import app

    if settings.REDIS_URL:
        app.start(["--quiet", "worker", "--beat", "--concurrency=1", "--without-mingle"])
        return
    app.loader.import_default_modules()
    _follow(app)


def _follow(app: Celery) -> None:
    """Do the work of beat and of a worker: of the tasks that are due, the most urgent is first."""
    timetable = app.conf.beat_schedule
    due = dict.fromkeys(timetable, 0.0)
    while True:
        time.sleep(max(0.0, min(due.values()) - time.monotonic()))
        ready = [name for name in due if due[name] <= time.monotonic()]
        for name in sorted(ready, key=lambda n: (timetable[n]["options"]["priority"], due[n]))[:1]:
            close_old_connections()
            app.tasks[timetable[name]["task"]].apply(timetable[name]["args"])  # it logs a failure
            due[name] = time.monotonic() + timetable[name]["schedule"]


if __name__ == "__main__":
    _work(parent=int(sys.argv[1]))
