"""What a service that runs for a year must not pile up."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db import connection, transaction

from tests.processes import children_of, serving, wait_until

pytestmark = pytest.mark.slow


def other_connections(condition="true"):
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_stat_clear_snapshot()")
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
            f"AND backend_type = 'client backend' AND pid <> pg_backend_pid() AND {condition}"
        )
        return cursor.fetchone()[0]


@pytest.mark.postgresql
def test_a_thread_that_the_server_retires_closes_its_connection(installation):
    with ThreadPoolExecutor(40) as pool, transaction.atomic():
        connection.cursor().execute("LOCK TABLE deals_daily")  # each request now keeps a thread
        burst = [pool.submit(installation.call, "/readyz") for _ in range(40)]
        wait_until(lambda: other_connections("wait_event_type = 'Lock'") >= 8, "the burst")
    assert {request.result()[0] for request in burst} == {200}
    assert other_connections() >= 8  # they are kept for the next requests
    wait_until(lambda: other_connections() <= 2, "one connection a worker", seconds=75)
    assert installation.call("/readyz")[0] == 200


def threads_of(pids):
    return {task for pid in pids for task in Path(f"/proc/{pid}/task").glob("*")}


@pytest.mark.once
def test_a_worker_on_sqlite_outlives_the_threads_that_it_retires(tmp_path):
    with serving(tmp_path, "--no-background", "--workers", "1", DATABASE_URL="") as service:
        service.call("/readyz")
        processes = set(children_of(service.process))
        at_rest = threads_of(processes)
        with ThreadPoolExecutor(20) as pool:
            list(pool.map(service.call, ["/api/v1/games/klondike/numbered"] * 100))
        added = threads_of(processes) - at_rest
        assert added
        wait_until(lambda: not added <= threads_of(processes), "a thread to retire", seconds=75)
        assert service.call("/readyz")[0] == 200
        assert set(children_of(service.process)) == processes


def metrics_folder(service):
    """Where the workers count, found from the files that they have open."""
    service.call("/api/v1/games")
    files = [fd for pid in children_of(service.process) for fd in Path(f"/proc/{pid}/fd").iterdir()]
    targets = subprocess.run(["readlink", *files], capture_output=True, text=True).stdout.split()
    [folder] = {Path(target).parent for target in targets if "histogram" in target}
    return folder


@pytest.mark.once
def test_kill_9_of_the_server_leaves_nothing_in_shared_memory(tmp_path):
    with serving(tmp_path, "--no-background") as service:
        folder = metrics_folder(service)
        service.process.kill()
        wait_until(lambda: not folder.exists(), "the workers to clear up", seconds=30)


@pytest.mark.once
def test_a_start_clears_what_dead_servers_left_and_spares_the_living(tmp_path):
    with serving(tmp_path, "--no-background") as living:
        with serving(tmp_path, "--no-background", log=tmp_path / "dead.log") as dead:
            kept, left = metrics_folder(living), metrics_folder(dead)
            os.killpg(dead.process.pid, signal.SIGKILL)
        with serving(tmp_path, "--no-background", log=tmp_path / "next.log"):
            assert (kept.exists(), left.exists()) == (True, False)
