"""The processor time of servers on this machine, from /proc."""

import os
from contextlib import suppress
from pathlib import Path

import psycopg


def postgres_process(server_url: str) -> int:
    with psycopg.connect(server_url) as database:
        return int(_status(database.info.backend_pid)[1])


def cpu_ms(process: int) -> float:
    """Of a process and all that it has started, living or not."""
    ticks = sum(map(int, _status(process)[11:15]))
    total = 1000 * ticks / os.sysconf("SC_CLK_TCK")
    for task in Path(f"/proc/{process}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):  # it has just ended
            total += sum(cpu_ms(int(child)) for child in task.read_text().split())
    return total


def _status(process: int) -> list[str]:
    return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
