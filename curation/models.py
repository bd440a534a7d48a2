from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from deals.models import DIFFICULTIES, Deal, game_choices
from games.appraisal import Wish
from games.catalog import GAMES
from games.difficulty import Difficulty

LARGEST_BATCH = 100
UNFINISHED = Q(made__lt=F("wanted"))
PERCENT = [MaxValueValidator(100)]


class Batch(models.Model):
    """An order for winnable candidates, which the background work fills."""

    game = models.CharField(max_length=40, choices=game_choices)
    difficulty = models.CharField(max_length=6, blank=True, choices=DIFFICULTIES)
    fair = models.BooleanField(null=True, blank=True, choices={True: "Fair", False: "Unfair"})
    least_chance = models.PositiveSmallIntegerField(null=True, blank=True, validators=PERCENT)
    most_chance = models.PositiveSmallIntegerField(null=True, blank=True, validators=PERCENT)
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
        terms = [GAMES[self.game].name, self.difficulty or "any difficulty"]
        if self.fair is not None:
            terms.append("fair" if self.fair else "unfair")
        if chances := self.wish.chances:
            terms.append("chance {:.0%} to {:.0%}".format(*chances))
        return f"{self.wanted} × {', '.join(terms)}"

    @property
    def wish(self) -> Wish:
        least, most = self.least_chance or 0, 100 if self.most_chance is None else self.most_chance
        return Wish(
            [Difficulty(self.difficulty)] if self.difficulty else list(Difficulty),
            fair=self.fair,
            chances=None if (least, most) == (0, 100) else (least / 100, most / 100),
        )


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
