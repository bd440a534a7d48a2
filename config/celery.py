"""The background tasks and their timetable, the same with and without Redis."""

import os
from datetime import UTC, datetime
from typing import Any

from celery import Celery
from django.conf import settings

from games.catalog import GAMES

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

TASK_APPS = ["clubs", "contests", "curation", "deals", "results"]
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
URGENT, ROUTINE = 0, 6  # on Redis the lower number goes first


def _every(seconds: int, task: str, *args: str, priority: int = ROUTINE) -> dict[str, Any]:
    return {
        "task": task,
        "args": args,
        "schedule": seconds,
        "last_run_at": LONG_AGO,
        "options": {"expires": 10 * seconds, "priority": priority},
    }


app = Celery(
    "pazienza",
    task_cls="operations.failures:CountedTask",
    include=[f"{name}.tasks" for name in TASK_APPS],
)
app.conf.update(
    broker_url=settings.REDIS_URL or "memory://",
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"socket_connect_timeout": 5, "socket_timeout": 5},
    task_publish_retry=False,
    # A lost task needs no redelivery: the next sweep finds whatever is still missing.
    task_ignore_result=True,
    task_time_limit=300,
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    worker_redirect_stdouts=False,
    # Beat keeps no file, and counts each task as overdue, so that it runs at every start.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        "curate": _every(2, "curation.tasks.curate", priority=URGENT),
        **{f"sweep {slug}": _every(15, "deals.tasks.sweep", slug) for slug in GAMES},
        "recount streaks": _every(15, "results.tasks.recount_streaks"),
        "end races": _every(300, "contests.tasks.end_races"),
        "clear empty clubs": _every(3600, "clubs.tasks.clear_empty_clubs"),
        "clear unplayed deals": _every(3600, "results.tasks.clear_unplayed_deals"),
    },
)
