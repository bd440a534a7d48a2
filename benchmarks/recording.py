"""Notes every request that a browser really sends, past its caches, and sends them again."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPResponse
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import click


class Exchange(NamedTuple):
    method: str
    path: str
    body: bytes
    headers: dict[str, str]
    status: int = 0

    def send(self, connection: HTTPConnection) -> HTTPResponse:
        connection.request(self.method, self.path, self.body or None, self.headers)
        return connection.getresponse()


@contextmanager
def recording(port: int, heard: list[Exchange]) -> Iterator[int]:
    """Yields the port of a proxy on loopback."""

    class Proxy(BaseHTTPRequestHandler):
        def relay(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            exchange = Exchange(self.command, self.path, body, headers)
            with closing(HTTPConnection("127.0.0.1", port)) as connection:
                answer = exchange.send(connection)
                heard.append(exchange._replace(status=answer.status))
                self.send_response_only(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() != "transfer-encoding":
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.read())

        do_DELETE = do_GET = do_PATCH = do_POST = do_PUT = relay  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy.server_port
        proxy.shutdown()


def replay(port: int, heard: list[Exchange], token: str) -> None:
    """As another player, who must get the same kind of answer to each."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for exchange in heard:
            signed = {"authorization": f"Bearer {token}"}
            headers = {name: signed.get(name, value) for name, value in exchange.headers.items()}
            answer = exchange._replace(headers=headers).send(connection)
            answer.read()
            if answer.status != exchange.status:
                asked = f"{exchange.method} {exchange.path}"
                raise click.ClickException(f"{asked}: {answer.status}, not {exchange.status}.")
