"""The background tasks and their timetable, the same with and without Redis."""

import os
from datetime import UTC, datetime

from celery import Celery
from django.conf import settings

from games.catalog import GAMES

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

SWEEP_EVERY = 60  # seconds
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)

app = Celery("pazienza", include=["deals.tasks"])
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
    # Beat keeps no file, and counts each task as overdue, so that it runs at every start.
    beat_scheduler="celery.beat:Scheduler",
    beat_schedule={
        f"sweep {slug}": {
            "task": "deals.tasks.sweep",
            "args": [slug],
            "schedule": SWEEP_EVERY,
            "last_run_at": LONG_AGO,
            "options": {"expires": 10 * SWEEP_EVERY},
        }
        for slug in GAMES
    },
)
