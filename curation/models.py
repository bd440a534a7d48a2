from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from deals.models import DIFFICULTIES, Deal, game_choices
from games.catalog import GAMES

LARGEST_BATCH = 100
UNFINISHED = Q(made__lt=F("wanted"))


class Batch(models.Model):
    """An order for winnable candidates, which the background work fills."""

    game = models.CharField(max_length=40, choices=game_choices)
    difficulty = models.CharField(max_length=6, blank=True, choices=DIFFICULTIES)
    wanted = models.PositiveIntegerField(
        "how many", default=5, validators=[MinValueValidator(1), MaxValueValidator(LARGEST_BATCH)]
    )
    made = models.PositiveIntegerField(default=0, editable=False)
    tried = models.PositiveIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        verbose_name_plural = "batches"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.wanted} × {GAMES[self.game].name}, {self.difficulty or 'any difficulty'}"


# A shelf of deals is a model of its own so that it has its own admin page and permissions.


class Candidate(Deal):
    class Meta:
        proxy = True


class NumberedDeal(Deal):
    class Meta:
        proxy = True


class DailyDeal(Deal):
    class Meta:
        proxy = True
        verbose_name_plural = "calendar of dailies"
