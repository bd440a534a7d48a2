"""Ends each thread's database connection with the thread.

Django keeps a connection for each thread and looks at it only in that thread's next request,
while the web server retires threads that are idle.
"""

import threading
import weakref
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import DEFAULT_DB_ALIAS, connections


class _Tenure:
    """Only one thread's locals refer to it, so it goes as that thread ends, and in that thread."""

    def __init__(self) -> None:
        weakref.finalize(self, connections[DEFAULT_DB_ALIAS].close).atexit = False


def closing_with_threads(application: WSGIApplication) -> WSGIApplication:
    # SQLite's closing takes the GIL anew, which in a thread that is ending crashes Python 3.11.
    # Its connections hold no server's slot, so they can wait for the garbage collector.
    if connections[DEFAULT_DB_ALIAS].vendor == "sqlite":
        return application
    thread = threading.local()

    def handle(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not hasattr(thread, "tenure"):
            thread.tenure = _Tenure()
        return application(environ, start_response)

    return handle
