"""The process in which `serve` runs background work, at a low priority.

With Redis it is a Celery worker with beat. Without, it runs the same tasks from the same
timetable by itself.
"""

import os
import sys
import time
from contextlib import AbstractContextManager

from django.conf import settings
from django.db import close_old_connections

from cli.serving.children import kill_group, start_module, supervised, when_orphaned
from cli.startup import load_django
from operations.timetable import Rota


def background_work() -> AbstractContextManager[None]:
    """Keep the process running for the length of the block."""
    return supervised("background process", lambda: start_module("cli.serving.background"))


def _work(parent: int) -> None:
    when_orphaned(parent, lambda: kill_group(os.getpid()))
    os.nice(19)
    load_django()
    from config.celery import app

    if settings.REDIS_URL:
        app.start(["--quiet", "worker", "--beat", "--concurrency=1", "--without-mingle"])
        return
    app.loader.import_default_modules()
    rota = Rota()
    while True:  # the work of beat and of a worker
        time.sleep(rota.seconds_to_wait())
        entry = rota.take_turn()
        close_old_connections()
        app.tasks[entry.task].apply(entry.args)  # it logs a failure


if __name__ == "__main__":
    _work(parent=int(sys.argv[1]))
