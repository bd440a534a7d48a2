from datetime import datetime

from django.conf import settings
from django.db import models
from django.utils import timezone

from common.ids import id_field
from deals.models import DIFFICULTIES, Deal, game_choices


class Challenge(models.Model):
    id = id_field()
    deal = models.ForeignKey(Deal, models.CASCADE)
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sender", "deal"], name="one_challenge")]

    def __str__(self) -> str:
        return f"{self.sender}'s challenge at {self.deal}"


class OldLink(models.Model):
    """The id of a challenge that is no more, which friends still have.

    A guest's leads to their account's, with which it has become one. A withdrawn one leads nowhere.
    """

    id = id_field()
    challenge = models.ForeignKey(Challenge, models.SET_NULL, null=True)

    def __str__(self) -> str:
        return f"A link to {self.challenge or 'a withdrawn challenge'}"


class Taker(models.Model):
    """Someone who is compared in a challenge. Its sender is one."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="takers", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["challenge", "player"], name="one_taker")]

    def __str__(self) -> str:
        return f"{self.player} in {self.challenge}"


class Race(models.Model):
    class Ending(models.TextChoices):
        FINISHED = "finished"
        DESERTED = "deserted"

    id = id_field()
    game = models.CharField(max_length=40, choices=game_choices)
    difficulty = models.CharField(max_length=6, blank=True, choices=DIFFICULTIES)
    deal = models.ForeignKey(Deal, models.CASCADE, null=True, help_text="From the start on.")
    held_deal = models.ForeignKey(
        Deal, models.CASCADE, null=True, related_name="held_for", help_text="In the countdown."
    )
    fair = models.BooleanField(null=True, help_text="As its deal was when it was chosen.")
    starts_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=8, blank=True, choices=Ending)
    winner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    finishers = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="The places given. A deleted account's stays taken."
    )
    rematch_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="rematches")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["rematch_of"], condition=~models.Q(ending="deserted"), name="one_rematch"
            )
        ]

    def __str__(self) -> str:
        return f"Race {self.id}"

    @property
    def state(self) -> str:
        if self.ending or not self.starts_at:
            return self.ending or "lobby"
        return "running" if self.deal_id else "countdown"


FINISH_FIELDS = ("place", "finished_at", "moves", "move_count", "assisted")


class Racer(models.Model):
    """How far they have got is read from their saved game.

    The line that they finished with is kept here, since a better one may replace their result.
    """

    # Not stored: `race_field` reads them along.
    percent: int | None
    raced_until: datetime | None

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    seen_at = models.DateTimeField(default=timezone.now)
    left = models.BooleanField(default=False)

    place = models.PositiveSmallIntegerField(null=True, help_text="1 for the winner.")
    finished_at = models.DateTimeField(null=True)
    moves = models.TextField(blank=True, db_default="", default="")
    move_count = models.PositiveIntegerField(null=True)
    assisted = models.BooleanField(
        default=False, db_default=False, help_text="Help can be had once the race is won."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["race", "player"], name="one_racer"),
            models.UniqueConstraint(fields=["race", "place"], name="one_racer_a_place"),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.race}"

    @property
    def shown_percent(self) -> int:
        return 100 if self.place else min(99, self.percent or 0)
