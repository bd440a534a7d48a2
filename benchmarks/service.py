"""A throwaway Pazienza on loopback, and a client for it."""

import json
import os
import secrets
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from http.client import HTTPConnection
from tempfile import TemporaryDirectory
from typing import Any, Self

import click
import psycopg
from psycopg.conninfo import conninfo_to_dict

from benchmarks.running import PAZIENZA
from deals.calendar import open_dates


class Client:
    def __init__(self, port: int, token: str = "") -> None:
        self.port = port
        self.connection = HTTPConnection("127.0.0.1", port)
        self.headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}

    def sign_up(self) -> Self:
        self.headers["Authorization"] = f"Bearer {self.call('players', {})['token']}"
        return self

    def call(self, route: str, body: object = None) -> Any:
        status, content = self.send(route, None if body is None else json.dumps(body).encode())
        answer = json.loads(content)
        if status >= 400:
            raise click.ClickException(f"{route}: {answer['detail']}")
        return answer

    def send(self, route: str, body: bytes | None) -> tuple[int, bytes]:
        self.connection.request("POST" if body else "GET", f"/api/v1/{route}", body, self.headers)
        response = self.connection.getresponse()
        return response.status, response.read()


@contextmanager
def serving(*options: str, program: str = PAZIENZA, **variables: str) -> Iterator[int]:
    """Yields the port. The benchmarks read the open dates straight from the database."""
    with listening(*options, program=program, **variables) as port:
        wait_for_deals(port, open_dates(datetime.now(UTC))[0])  # yesterday is dealt last
        yield port


@contextmanager
def listening(*options: str, program: str = PAZIENZA, **variables: str) -> Iterator[int]:
    """It may still be dealing. The caller's own DATABASE_URL and REDIS_URL are never used."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as home:
        ours = {"PAZIENZA_HOME": home, "PAZIENZA_THROTTLE": "off"}
        environment = os.environ | ours | {"DATABASE_URL": "", "REDIS_URL": ""} | variables
        command = [program, "serve", f"--port={port}", *options]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
            try:
                if not (server.stdout and server.stdout.readline()):
                    raise click.ClickException("The server did not start.")
                yield port
            finally:
                server.terminate()


def server_process(port: int) -> int:
    return int(subprocess.check_output(["pgrep", "-P", str(os.getpid()), "-f", f"port={port}"]))


def wait_for_deals(port: int, day: date, seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", f"/api/v1/daily/{day}")
            if connection.getresponse().status == 200:
                return
        time.sleep(0.1)
    raise click.ClickException("The server did not become ready.")


def with_database(server_url: str, name: str) -> str:
    """The parameter overrides the name, whichever of libpq's forms the address has."""
    return f"{server_url}{'&' if '?' in server_url else '?'}dbname={name}"


@contextmanager
def scratch_database(server_url: str, copy_of: str = "") -> Iterator[str]:
    """A new PostgreSQL database, dropped afterwards. Yields its URL."""
    name = f"pazienza_benchmark_{secrets.token_hex(4)}"
    with psycopg.connect(server_url, autocommit=True) as server:
        template = conninfo_to_dict(copy_of).get("dbname", "template1")
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        try:
            yield with_database(server_url, name)
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
