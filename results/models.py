from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from api.ids import id_field
from deals.models import Deal


class Attempt(models.Model):
    """What the server has seen a player do with a deal, short of winning it."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    deal = models.ForeignKey(Deal, models.CASCADE)
    started_at = models.DateTimeField(null=True)
    assisted = models.BooleanField(default=False)
    hint_line = models.TextField(blank=True, help_text="The win that the last hint was part of.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="one_attempt")]

    def __str__(self) -> str:
        return f"{self.player} at {self.deal}"


class Result(models.Model):
    """A player's best verified win of a deal."""

    id = id_field()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT)
    moves = models.TextField()
    move_count = models.PositiveIntegerField()
    score = models.PositiveIntegerField(null=True)
    seconds = models.PositiveIntegerField(null=True)
    assisted = models.BooleanField()
    credited_date = models.DateField(null=True, help_text="The daily's date, if won on time.")
    created_at = models.DateTimeField("first won at", default=timezone.now)
    line_at = models.DateTimeField("line sent at", default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="one_result")]
        indexes = [models.Index(fields=["player", "-created_at"], name="history")]

    def __str__(self) -> str:
        return f"{self.player} won {self.deal}"

    @property
    def on_time(self) -> bool:
        return self.credited_date is not None


class Pardon(models.Model):
    """Dates that break no streak and spend no freeze."""

    first_date = models.DateField()
    last_date = models.DateField(blank=True, help_text="Leave empty for a single date.")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        help_text="Leave empty to pardon everyone.",
    )
    reason = models.CharField(max_length=200, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(last_date__gte=F("first_date")),
                name="pardon_runs_forward",
                violation_error_message="The last date is before the first.",
            )
        ]

    def __str__(self) -> str:
        return f"{self.first_date} to {self.last_date}, for {self.player or 'everyone'}"

    def clean(self) -> None:
        self.last_date = self.last_date or self.first_date
