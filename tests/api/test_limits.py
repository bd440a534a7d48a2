"""Every stated limit, against a real server whose workers cannot take much more memory."""

import json
import resource
from pathlib import Path

import pytest

from tests.clients import at_once
from tests.processes import children_of, serving

pytestmark = pytest.mark.once

HEADROOM = 200 * 2**20  # mostly the stacks of threads that have yet to start


def test_each_limit_is_refused_under_a_memory_cap_and_throttles_hold_in_parallel(tmp_path):
    if not hasattr(resource, "prlimit"):
        pytest.skip("this system cannot limit another process")
    with serving(tmp_path, "--no-background") as service:
        deal = service.call("/api/v1/daily/today/seven-alleys")[1]
        position = f"/api/v1/deals/{deal['id']}/position"
        workers = children_of(service.process)
        for worker in workers:
            used = (
                int(Path(f"/proc/{worker}/statm").read_text().split()[5]) * resource.getpagesize()
            )
            resource.prlimit(int(worker), resource.RLIMIT_DATA, (used + HEADROOM,) * 2)
        for path, body, code in [
            (position, bytes(30_000_000), "body_too_large"),
            (position, iter([bytes(1_000_000)] * 30), "body_too_large"),
            ("/admin/login/", bytes(30_000_000), "body_too_large"),
            (position, json.dumps({"moves": "draw " * 50_000}).encode(), "too_many_moves"),
            (position, json.dumps({"moves": "t" * 250_000}).encode(), "unreadable_move"),
            (position, b"[" * 250_000, "invalid_json"),
            (position, b'{"moves": ' + b"9" * 250_000 + b"}", "invalid_json"),
            ("/api/v1/players", json.dumps({"username": "ﷺ" * 40_000}).encode(), "invalid"),
            ("/api/v1/games/klondike/deals", json.dumps({"seed": "s" * 201}).encode(), "invalid"),
        ]:
            assert service.call(path, body)[1]["code"] == code

        forged = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(25))
        logins = at_once(*(lambda h=h: service.call("/api/v1/tokens", b"{}", h)[0] for h in forged))
        assert sorted(logins) == [400] * 10 + [429] * 15
        assert children_of(service.process) == workers
