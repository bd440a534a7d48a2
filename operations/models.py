from django.db import models


class TaskFailures(models.Model):
    """In the database, which is all that a worker is sure to share with the web server."""

    task = models.CharField(primary_key=True, max_length=200)
    count = models.PositiveIntegerField(default=0)
    last_at = models.DateTimeField(null=True)
    last_fault = models.TextField(db_default="", help_text="Its class. A message may be secret.")

    def __str__(self) -> str:
        return f"{self.task}: {self.count}"


class Heartbeat(models.Model):
    """One row: when the background work last showed that it runs."""

    at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Running at {self.at}"


class Tally(models.Model):
    """A copy of one UTC day's figures, which names no player. Deleting it has it counted again."""

    date = models.DateField(primary_key=True)
    players = models.IntegerField(help_text="Those who started or won a deal.")
    newcomers = models.IntegerField(help_text="Those of them who also joined that day.")
    players_back = models.IntegerField(help_text="Players who played on the next day too.")
    newcomers_back = models.IntegerField()
    wins = models.IntegerField()
    daily_wins = models.IntegerField()
    dailies = models.JSONField(help_text="For each game: its deal, and how many tried and won.")
    counted_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.players} players on {self.date}"
