from django.db import models


class TaskFailures(models.Model):
    """In the database, which is all that a worker is sure to share with the web server."""

    task = models.CharField(primary_key=True, max_length=200)
    count = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.task}: {self.count}"
