"""The web server."""

import os
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from wsgiref.types import WSGIApplication

from django.conf import settings
from granian import Granian
from granian.constants import Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from cli.serving.children import when_orphaned
from cli.serving.metrics_folder import remove_metrics

THREADS_PER_WORKER = 8
IDLE_SECONDS = 30  # a proxy must drop an idle connection sooner, or it may send on a closing one


def claim_address(host: str, port: int) -> str:
    """The host's numeric address, or OSError if the port cannot be had.

    The server itself shares ports, and would silently split requests with another Pazienza.
    """
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    with socket.create_server((str(address[0]), port), family=family):
        return str(address[0])


def run_server(address: str, port: int, workers: int, when_ready: Callable[[], None]) -> None:
    server = Granian(
        "config.wsgi",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS_PER_WORKER,
        http1_settings=HTTP1Settings(header_read_timeout=IDLE_SECONDS * 1000),
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
        log_dictconfig=settings.LOGGING,
    )
    threading.Thread(target=_await_port, args=(address, port, when_ready), daemon=True).start()
    server.serve(target_loader=partial(_load_worker, os.getpid()), wrap_loader=False)


def _await_port(address: str, port: int, when_ready: Callable[[], None]) -> None:
    while True:
        time.sleep(0.05)
        with suppress(OSError), socket.create_connection((address, port), timeout=1):
            break
    when_ready()


def _load_worker(parent: int) -> WSGIApplication:
    when_orphaned(parent, _clear_up_and_exit)
    application: WSGIApplication = import_module("config.wsgi").application
    return application


def _clear_up_and_exit() -> None:
    remove_metrics()
    os._exit(1)
