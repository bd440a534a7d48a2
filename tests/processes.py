"""Real servers for the tests, on loopback, each stopped when its test ends."""

import json
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

CHECKOUT = Path(__file__).parents[1]
PAZIENZA = str(Path(sys.executable).with_name("pazienza"))
LIGHT_WORK = {"PAZIENZA_SOLVER_NODES": 50_000, "PAZIENZA_RESERVE": 1}
QUICK_FAIRNESS = CHECKOUT / "tests" / "quick_fairness"
POSTGRES_PROGRAMS = list(Path("/usr/lib/postgresql").glob("*/bin"))
CELERY = [sys.executable, "-m", "celery", "--app", "config"]
PORTS = range(20_000, 32_000)  # below those that the system gives to outgoing connections

_claims = []


def free_port():
    """A port that stays free: its UDP twin is held, as a claim that other test runs respect."""
    for port in random.SystemRandom().sample(PORTS, 100):
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
    raise OSError("no port is free")


def children_of(process):
    found = subprocess.run(["pgrep", "-P", str(process.pid)], capture_output=True, text=True)
    return found.stdout.split()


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
    return (
        kept
        | {"PATH": path, "PYTHONUNBUFFERED": "1"}
        | {name: str(value) for name, value in variables.items()}
    )


def first_running(source, folder):
    """The variables with which every Python process runs `source` at its start."""
    usual = (QUICK_FAIRNESS / "sitecustomize.py").read_text()
    (folder / "sitecustomize.py").write_text(f"{source}\n{usual}")
    return _first_on_the_path(folder)


def _first_on_the_path(folder):
    paths = [str(folder), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, paths))}


def pazienza(*arguments, stdin=b"", **variables):
    done = subprocess.run(
        [PAZIENZA, *arguments], input=stdin, capture_output=True, env=environment(**variables)
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


@contextmanager
def running(command, log, **variables):
    variables = _first_on_the_path(QUICK_FAIRNESS) | variables
    with log.open("a") as output:
        streams = {"stdout": output, "stderr": output}
        process = subprocess.Popen(
            command, env=environment(**variables), process_group=0, cwd=log.parent, **streams
        )
    try:
        yield process
    finally:
        # A child with a group of its own would go on writing while the database is emptied.
        for leader in [process.pid, *map(int, children_of(process))]:
            with suppress(ProcessLookupError):
                os.killpg(leader, signal.SIGKILL)
        process.wait()


@contextmanager
def private_redis(folder, port=None, options=()):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    port = port or free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--dir", str(folder)]
    with running([*command, *options], folder / "redis.log") as process:
        wait_until(lambda: is_listening(port), "Redis")
        process.port = port
        process.url = f"redis://127.0.0.1:{port}/0"
        yield process


class PrivatePostgres:
    """A server of the test's own, which it may stop and start."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgres://pazienza@127.0.0.1:{self.port}/postgres"
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(folder, "postgres")
        self._run("initdb", "-U", "pazienza", "-A", "trust", "-E", "UTF8", "--no-sync")

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self._run("pg_ctl", "start", "-l", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def _run(self, program, *arguments):
        command = [max(POSTGRES_PROGRAMS) / program, "-D", self.folder, *arguments]
        user = "postgres" if os.geteuid() == 0 else None
        subprocess.run(command, user=user, cwd="/", stdout=subprocess.DEVNULL, check=True)


@contextmanager
def private_postgres():
    if not POSTGRES_PROGRAMS:
        pytest.skip("PostgreSQL's server programs are not installed")
    with TemporaryDirectory() as folder:
        server = PrivatePostgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()


class Service:
    def __init__(self, process, port, log):
        self.process, self.port, self.log = process, port, log
        self.url = f"http://127.0.0.1:{port}"

    def call(self, path, body=None, headers=None):
        """(status, JSON). A body that is an iterator is sent in chunks."""
        request = Request(
            self.url + path, body, {"Content-Type": "application/json"} | (headers or {})
        )
        try:
            with urlopen(request, timeout=30) as response:
                return response.status, json.load(response)
        except HTTPError as refusal:
            return refusal.code, json.load(refusal)

    def caller(self, token=""):
        """A function that calls the API: `call(method, route, body)`."""
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}

        def call(method, route, body=None):
            content = None if body is None else json.dumps(body).encode()
            request = Request(f"{self.url}/api/v1/{route}", content, headers, method=method)
            with urlopen(request, timeout=30) as response:
                return json.loads(response.read() or "null")

        call.token = token
        return call

    def sign_up(self, username=None):
        account = {"username": username, "password": "sette di denari"} if username else {}
        return self.caller(self.caller()("POST", "players", account)["token"])

    def named(self, display_name):
        player = self.sign_up()
        player("PATCH", "me", {"display_name": display_name})
        return player

    def is_dealing(self):
        log = self.log.read_text()
        return "Dealing the open dates" in log and "The open dates are dealt" not in log

    def run_example_client(self):
        command = [sys.executable, CHECKOUT / "examples" / "client.py", self.url]
        return subprocess.check_output(command, env=environment(), text=True)


@contextmanager
def serving(home, *options, port=None, log=None, program=PAZIENZA, dealt=True, **variables):
    """A real server. With `dealt=False` it may still be dealing the open dates."""
    port, log = port or free_port(), log or home / "serve.log"
    log.write_text("")
    command = [program, "serve", "--port", str(port), "--workers", "2", *options]
    with running(command, log, PAZIENZA_HOME=home, **variables) as process:
        wait_until(lambda: "is serving" in log.read_text() or process.poll(), "the server")
        assert process.poll() is None, log.read_text()
        service = Service(process, port, log)
        wait_until(lambda: not (dealt and service.is_dealing()), "the open dates")
        yield service


def run_python(script, *arguments, **options):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=True, **options)


def uncompiled_copy(folder):
    """A folder from which `games` is imported as it would be without a C compiler."""
    shutil.copytree(CHECKOUT / "games", folder / "games", ignore=shutil.ignore_patterns("*.so"))
    return folder
