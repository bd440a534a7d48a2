"""A line between a browser and the site, on loopback, that can be cut or can stall."""

import socket
import threading
from contextlib import contextmanager, suppress

from tests.processes import Service, free_port


class Line(Service):
    """The site, at an address of the line's own."""

    def __init__(self, site):
        super().__init__(site.process, free_port(), site.log)
        self.site, self.state, self.ends = site, "up", []
        self.caller = site.caller

    def cut(self):
        self._become("cut")

    def stall(self):
        """Connections are taken, and never answered."""
        self._become("stalled")

    def mend(self):
        self._become("up")

    def _become(self, state):
        self.state = state
        while self.ends:
            _hang_up(self.ends.pop())

    def serve(self, listener):
        with suppress(OSError):
            while near := listener.accept()[0]:
                self.ends.append(near)
                if self.state == "cut":
                    _hang_up(near)
                elif self.state == "up":
                    far = socket.create_connection(("127.0.0.1", self.site.port))
                    for ends in ((near, far), (far, near)):
                        threading.Thread(target=_carry, args=ends, daemon=True).start()


@contextmanager
def line_to(site):
    line = Line(site)
    listener = socket.create_server(("127.0.0.1", line.port))
    threading.Thread(target=line.serve, args=[listener], daemon=True).start()
    try:
        yield line
    finally:
        _hang_up(listener)
        line.cut()


def _carry(source, target):
    with suppress(OSError):
        while chunk := source.recv(65536):
            target.sendall(chunk)
    _hang_up(target)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
