from collections.abc import Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from common.ids import id_field
from common.prepared import Blank
from deals.calendar import FIRST_ZONE, closes_at, has_opened, today
from games import engine
from games.cards import Card
from games.catalog import GAMES
from games.difficulty import Difficulty
from games.game import Game
from games.table import Position
from games.view import VisiblePiles, visible_piles

LONGEST_SEED = 200
LONGEST_NOTE = 200
DIFFICULTIES = {difficulty.value: difficulty.title() for difficulty in Difficulty}


def game_choices() -> dict[str, str]:
    """A function, so that a new game needs no migration."""
    return {slug: game.name for slug, game in GAMES.items()}


class Unchangeable(Exception):
    """A change is refused: players may have seen the row, or someone else changed it first."""


class Shelf(models.TextChoices):
    """What a deal is for. It moves between shelves by conditional updates, which settle races."""

    RESERVE = "reserve"
    CANDIDATE = "candidate"
    DAILY = "daily"
    NUMBERED = "numbered"
    HELD = "held", "Held for a race"
    FREE = "free", "Free play"


class DealQuerySet(models.QuerySet["Deal"]):
    def public(self, now: datetime) -> Self:
        """All that a route may show. A daily stays `secret`, and its date lets it out."""
        return self.public_on(today(FIRST_ZONE, now))

    def public_on(self, last_opened: date | Blank) -> Self:
        return self.filter(Q(secret=False) | Q(daily__date__lte=last_opened)).with_details()

    def with_details(self) -> Self:
        return self.select_related("daily", "par_by")


class Deal(models.Model):
    """A game and a deck, with what the solver found out about them."""

    id = id_field()
    game = models.CharField(max_length=40, choices=game_choices)
    seed = models.TextField(blank=True, help_text="A pasted deck has none.")
    deck = models.TextField(help_text="The cards in dealing order.")

    winnable = models.BooleanField(null=True)
    line = models.TextField(blank=True, help_text="The best winning line known.")
    par = models.PositiveIntegerField(null=True, blank=True)
    par_proven = models.BooleanField(default=False)
    par_by = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="pars",
        help_text="The player who beat the solver.",
    )
    beaten_par = models.PositiveIntegerField(
        null=True, blank=True, help_text="What par was until a player first beat it."
    )
    difficulty = models.CharField(max_length=6, blank=True, choices=DIFFICULTIES)
    quick_wins = models.FloatField(null=True, blank=True)
    fair = models.BooleanField(
        null=True, blank=True, help_text="The careful player wins it. Unknown if it has not tried."
    )
    chance = models.FloatField(null=True, blank=True, help_text="As that player sees the opening.")
    fair_on_trust = models.BooleanField(
        default=False, db_default=False, help_text="A file said so, and it has yet to be checked."
    )
    waiting = models.BooleanField(default=False, help_text="The solver has yet to do it justice.")

    shelf = models.CharField(max_length=9, choices=Shelf, default=Shelf.FREE)
    secret = models.BooleanField(default=False, help_text="No player has been offered it.")
    number = models.PositiveIntegerField(null=True, blank=True)
    retired = models.BooleanField(default=False, help_text="Unlisted, but it keeps its number.")
    note = models.CharField(max_length=LONGEST_NOTE, blank=True, help_text="For curators only.")
    created_at = models.DateTimeField(default=timezone.now)
    dealt_at = models.DateTimeField(default=timezone.now, help_text="When last handed out.")
    raced_until = models.DateTimeField(null=True, blank=True, help_text="Sealed until then.")

    objects = DealQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "deck"], name="one_deal_a_deck"),
            models.UniqueConstraint(fields=["game", "number"], name="one_deal_a_number"),
            models.CheckConstraint(
                condition=Q(number=None) | Q(shelf=Shelf.NUMBERED, secret=False, par__isnull=False),
                name="numbered_is_public_and_won",
            ),
        ]
        indexes = [
            models.Index(fields=["shelf", "game", "difficulty"], name="shelves"),
            models.Index(fields=["created_at"], condition=Q(waiting=True), name="solver_queue"),
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} {f'no. {self.number}' if self.number else self.id}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        same = Q(game=self.game, seed=self.seed, deck=self.deck)
        same &= Q(number=None) | Q(number=self.number)
        if not self._state.adding and Deal.objects.filter(~same, pk=self.pk).exists():
            raise Unchangeable("A deal's game, seed, deck and number never change.")
        super().save(*args, **kwargs)

    @property
    def rules(self) -> Game:
        return GAMES[self.game]

    @property
    def cards(self) -> Sequence[Card]:
        return _cards_of(self.game, self.deck)

    @property
    def opening(self) -> Position:
        return opening_of(self.game, self.deck)

    @property
    def opening_piles(self) -> VisiblePiles:
        return visible_piles(self.opening)

    @property
    def is_tried(self) -> bool:
        """By the careful player."""
        return self.fair is not None and not self.fair_on_trust

    @property
    def pinned_to(self) -> date | None:
        return self.daily.date if hasattr(self, "daily") and self.daily.pinned else None

    @property
    def date(self) -> date | None:
        """The date whose daily this is."""
        return self.daily.date if hasattr(self, "daily") else None

    @property
    def unsealed_at(self) -> datetime | None:
        """Winning lines are secret until a daily's date closes, or a race ends."""
        return closes_at(self.date) if self.date else self.raced_until

    @property
    def par_setter(self) -> str | None:
        """The name that others see."""
        return self.par_by.name if self.par_by and self.par_by.is_on_boards else None

    def is_sealed(self, now: datetime) -> bool:
        return self.unsealed_at is not None and now < self.unsealed_at

    def is_raced(self, now: datetime | None = None) -> bool:
        return self.raced_until is not None and (now or timezone.now()) < self.raced_until

    def has_open_board(self, now: datetime) -> bool:
        return self.date is None or now < closes_at(self.date)


@lru_cache(maxsize=512)
def opening_of(slug: str, deck: str) -> Position:
    return engine.deal(GAMES[slug], _cards_of(slug, deck))


def _cards_of(slug: str, deck: str) -> list[Card]:
    return [GAMES[slug].deck.cards[code] for code in deck.split()]


class Daily(models.Model):
    """A place in the schedule. Its constraints settle every race between workers."""

    date = models.DateField()
    game = models.CharField(max_length=40, choices=game_choices)
    deal = models.OneToOneField(Deal, models.PROTECT)
    pinned = models.BooleanField(default=False, help_text="A curator chose this deal.")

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
