"""Real servers for the tests, on loopback, each stopped when its test ends."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

CHECKOUT = Path(__file__).parents[1]
PAZIENZA = str(Path(sys.executable).with_name("pazienza"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def wait_until(condition, what, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)


def environment(**variables):
    """This process's environment, with Pazienza's settings replaced by the ones given."""
    ours = ("PAZIENZA_", "DATABASE_URL", "REDIS_URL", "SECRET_KEY", "ALLOWED_HOSTS", "DJANGO_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    path = f"{Path(PAZIENZA).parent}{os.pathsep}{kept['PATH']}"
    return kept | {"PATH": path} | {name: str(value) for name, value in variables.items()}


def pazienza(*arguments, stdin=b"", **variables):
    done = subprocess.run(
        [PAZIENZA, *arguments], input=stdin, capture_output=True, env=environment(**variables)
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


@contextmanager
def running(command, log, **variables):
    with log.open("a") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env=environment(**variables), process_group=0
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def private_redis(folder):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir", str(folder)]
    with running(command, folder / "redis.log") as process:
        wait_until(lambda: is_listening(port), "Redis")
        process.url = f"redis://127.0.0.1:{port}/0"
        yield process


class Service:
    def __init__(self, process, port, log):
        self.process, self.port, self.log = process, port, log
        self.url = f"http://127.0.0.1:{port}"

    def call(self, path, body=None):
        """(status, JSON). A body that is an iterator is sent in chunks."""
        request = Request(self.url + path, body, {"Content-Type": "application/json"})
        try:
            with urlopen(request, timeout=30) as response:
                return response.status, json.load(response)
        except HTTPError as refusal:
            return refusal.code, json.load(refusal)

    def sign_up(self, username=None):
        """A function that calls the API as a new player: `call(method, route, body)`."""
        headers = {"Content-Type": "application/json"}

        def call(method, route, body=None):
            content = None if body is None else json.dumps(body).encode()
            request = Request(f"{self.url}/api/v1/{route}", content, headers, method=method)
            with urlopen(request, timeout=30) as response:
                return json.loads(response.read() or "null")

        account = {"username": username, "password": "sette di denari"} if username else {}
        call.token = call("POST", "players", account)["token"]
        headers["Authorization"] = f"Bearer {call.token}"
        return call

    def run_example_client(self):
        command = [sys.executable, CHECKOUT / "examples" / "client.py", self.url]
        return subprocess.check_output(command, env=environment(), text=True)


@contextmanager
def serving(home, *options, **variables):
    port, log = free_port(), home / "serve.log"
    log.write_text("")
    command = [PAZIENZA, "serve", "--port", str(port), "--workers", "2", *options]
    with running(command, log, PAZIENZA_HOME=home, **variables) as process:
        wait_until(lambda: "is serving" in log.read_text() or process.poll(), "the server")
        assert process.poll() is None, log.read_text()
        yield Service(process, port, log)
