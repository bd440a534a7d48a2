"""The folder of files in which a server's workers count their requests."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from django.core.files import locks

PREFIX = "pazienza-metrics-"
VARIABLE = "PROMETHEUS_MULTIPROC_DIR"


@contextmanager
def shared_metrics() -> Iterator[None]:
    """The files are mapped, which a full disk would turn into a crash, so they lie in memory.

    A server holds a lock on its folder. One that nobody holds was left by a killed server.
    """
    place = Path("/dev/shm" if os.access("/dev/shm", os.W_OK) else tempfile.gettempdir())
    for folder in place.glob(f"{PREFIX}*"):
        with suppress(OSError), _claimed(folder) as is_abandoned:  # it may be another user's
            if is_abandoned:
                shutil.rmtree(folder)
    with ExitStack() as held:
        while True:  # another start may take a new folder for an abandoned one
            folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=place))
            with suppress(FileNotFoundError):
                if held.enter_context(_claimed(folder)) and folder.exists():
                    break
        os.environ[VARIABLE] = str(folder)
        held.callback(remove_metrics)
        yield


def remove_metrics() -> None:
    shutil.rmtree(os.environ[VARIABLE], ignore_errors=True)


@contextmanager
def _claimed(folder: Path) -> Iterator[bool]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        yield locks.lock(descriptor, locks.LOCK_EX | locks.LOCK_NB)
    finally:
        os.close(descriptor)
