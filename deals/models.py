from datetime import date, datetime
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.utils import timezone

from api.ids import id_field
from deals.calendar import FIRST_ZONE, closes_at, has_opened, today
from games import engine
from games.catalog import GAMES
from games.game import Game
from games.table import Position


def game_choices() -> dict[str, str]:
    """A function, so that a new game needs no migration."""
    return {slug: game.name for slug, game in GAMES.items()}


class Unchangeable(Exception):
    """Players may have seen this row, so it stays as it is."""


class DealQuerySet(models.QuerySet["Deal"]):
    def public(self, now: datetime) -> Self:
        """All that a route may show: nothing from the reserve, or from a date yet to open."""
        opened = Q(daily__isnull=True) | Q(daily__date__lte=today(FIRST_ZONE, now))
        return self.filter(opened, in_reserve=False).select_related("daily")


class Deal(models.Model):
    """A game and a deck, with what the solver found out about them."""

    id = id_field()
    game = models.CharField(max_length=40, choices=game_choices)
    seed = models.TextField()
    deck = models.TextField(help_text="The cards in dealing order.")
    winnable = models.BooleanField(null=True)
    line = models.TextField(blank=True, help_text="The best winning line known.")
    par = models.PositiveIntegerField(null=True, blank=True)
    par_proven = models.BooleanField(default=False)
    difficulty = models.CharField(
        max_length=6, blank=True, choices={"easy": "Easy", "medium": "Medium", "hard": "Hard"}
    )
    quick_wins = models.FloatField(null=True, blank=True)
    in_reserve = models.BooleanField(default=False, help_text="Solved ahead, and still secret.")
    created_at = models.DateTimeField(default=timezone.now)

    objects = DealQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "deck"], name="one_deal_a_deck")]
        indexes = [models.Index(fields=["game"], condition=Q(in_reserve=True), name="reserve")]

    def __str__(self) -> str:
        return f"{self.rules.name} {self.id}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        same = Q(game=self.game, seed=self.seed, deck=self.deck)
        if not self._state.adding and Deal.objects.filter(~same, pk=self.pk).exists():
            raise Unchangeable("A deal's game, seed and deck never change.")
        super().save(*args, **kwargs)

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def opening(self) -> Position:
        cards = self.rules.deck.cards
        return engine.deal(self.rules, [cards[code] for code in self.deck.split()])

    @property
    def date(self) -> date | None:
        """The date whose daily this is."""
        return self.daily.date if hasattr(self, "daily") else None

    def is_sealed(self, now: datetime) -> bool:
        """Whether winning lines are secret: it is a daily, and its date has not closed."""
        return self.date is not None and now < closes_at(self.date)


class Daily(models.Model):
    """A place in the schedule. Its constraints settle every race between workers."""

    date = models.DateField()
    game = models.CharField(max_length=40, choices=game_choices)
    deal = models.OneToOneField(Deal, models.PROTECT)

    class Meta:
        verbose_name_plural = "dailies"
        constraints = [models.UniqueConstraint(fields=["date", "game"], name="one_daily_a_game")]

    def __str__(self) -> str:
        return f"{self.date} {GAMES[self.game].name}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self._refuse_if_opened()
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        self._refuse_if_opened()
        return super().delete(*args, **kwargs)

    def _refuse_if_opened(self) -> None:
        stored = None if self._state.adding else Daily.objects.filter(pk=self.pk).first()
        if stored and has_opened(stored.date, timezone.now()):
            raise Unchangeable(f"{stored} has opened, so its deal cannot change.")
