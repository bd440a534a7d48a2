"""Celery's beat, made to wait for the workers."""

import logging
from typing import Any

from celery.beat import Scheduler

from operations.timetable import Rota

LOOK_AGAIN = 0.1  # seconds
RECONNECT_AFTER = 5  # seconds

logger = logging.getLogger(__name__)


class PacedScheduler(Scheduler):
    """Sends a task only into an empty queue.

    So the queue cannot grow while the workers are down or busy, and the rota, not the order
    of a backlog, decides what runs next. It keeps no file.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rota = Rota()

    def tick(self, *args: Any, **kwargs: Any) -> float:
        """Returns the seconds until the next call."""
        if wait := self.rota.seconds_to_wait():
            return wait
        try:
            channel: Any = self.producer.channel
            queue = channel.queue_declare(self.app.conf.task_default_queue)
        except self.connection.connection_errors + self.connection.channel_errors as fault:
            logger.error("Redis failed, so background work waits: %s", fault)
            return RECONNECT_AFTER
        if not queue.message_count:
            self.apply_entry(self.schedule[self.rota.take_turn().name], self.producer)
        return LOOK_AGAIN
