from contextlib import suppress
from typing import Any

from celery import Task
from django.db import Error
from django.db.models import F
from django.utils import timezone

from operations.models import TaskFailures


class CountedTask(Task):  # type: ignore[type-arg]
    """The base of every task."""

    def on_failure(self, exc: Exception, *args: Any, **kwargs: Any) -> None:
        with suppress(Error):  # if the database is the cause, the log has to do
            TaskFailures.objects.get_or_create(task=self.name)
            TaskFailures.objects.filter(task=self.name).update(
                count=F("count") + 1, last_at=timezone.now(), last_fault=type(exc).__name__
            )
