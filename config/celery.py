"""The Celery app."""

from typing import Any

from celery import Celery, signals
from django.conf import settings

from config.redis_tls import warn_if_unverified
from operations.timetable import TIMETABLE

app = Celery(
    "pazienza",
    task_cls="operations.failures:CountedTask",
    include=sorted({entry.task.rpartition(".")[0] for entry in TIMETABLE}),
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
    beat_scheduler="operations.beat:PacedScheduler",
    beat_schedule={
        entry.name: {"task": entry.task, "args": entry.args, "schedule": entry.seconds}
        for entry in TIMETABLE
    },
)


@signals.celeryd_after_setup.connect
@signals.beat_init.connect
def _warn_at_the_start(**details: Any) -> None:
    warn_if_unverified(settings.REDIS_URL)
