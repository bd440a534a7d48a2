from functools import partial
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.timezone import now

from accounts.names import (
    display_skeleton,
    username_key,
    username_skeleton,
    validate_display_name,
    validate_username,
)
from accounts.zones import stored_zone, zone_name
from common.ids import id_field

LONGEST_USERNAME = 50
LONGEST_DISPLAY_NAME = 40
LONGEST_EMAIL = 254
LONGEST_DEVICE = 200
LONGEST_FAULT = 500
MOST_TO_AN_EMAIL = 10  # accounts; each costs a password check or a mail
OFF_BOARDS = Q(listed=False) | Q(is_active=False)


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=username_key(username or ""))

    def named_like(self, username: str) -> "models.QuerySet[Player]":
        same = Q(username_key=username_key(username))
        return self.filter(same | Q(username_skeleton=username_skeleton(username)))

    def mark_clashes(self, *skeletons: str | None) -> None:
        """Note which display names with these skeletons now look like another's username."""
        owners = self.filter(username_skeleton=OuterRef("display_skeleton"))
        clashes = Exists(owners.exclude(pk=OuterRef("pk")))
        wrong = self.filter(display_skeleton__in=skeletons).exclude(display_name_clashes=clashes)
        mark = partial(wrong.update, display_name_clashes=clashes)
        mark()
        # Two who take one name at once do not see each other until they have committed.
        transaction.on_commit(mark, robust=True)

    def reached_at(self, email: str) -> "models.QuerySet[Player]":
        """Addresses are unverified, so several accounts may have one. The oldest come first."""
        sharing = self.filter(email=email.lower(), is_active=True).exclude(email="")
        return sharing.order_by("created_at")[:MOST_TO_AN_EMAIL]

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = self.model(username=username, is_staff=True, is_superuser=True)
        player.clean()
        player.set_password(password)
        player.save(using=self._db)
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest has no username, and only a token to come back with."""

    id = id_field()
    username = models.CharField(
        max_length=LONGEST_USERNAME, unique=True, null=True, validators=[validate_username]
    )
    username_key = models.TextField(unique=True, null=True, editable=False)
    username_skeleton = models.TextField(unique=True, null=True, editable=False)
    display_name = models.CharField(
        max_length=LONGEST_DISPLAY_NAME,
        blank=True,
        db_default="",
        default="",
        validators=[validate_display_name],
        help_text="Shown instead of the username. Several players may have the same.",
    )
    display_skeleton = models.TextField(null=True, editable=False)
    display_name_clashes = models.BooleanField(
        default=False,
        db_default=False,
        editable=False,
        help_text="It looks like another player's username, so it is shown with a number.",
    )
    email = models.EmailField(blank=True, help_text="Only to log in and to reset the password.")
    listed = models.BooleanField(
        default=True, help_text="Shown on public boards. Their own choice."
    )
    name_hidden = models.BooleanField(default=False, help_text="Others see a number instead.")
    timezone = models.CharField("time zone", max_length=64, default="UTC")
    moved_at = models.DateTimeField(null=True, editable=False, help_text="Last change of zone.")
    is_active = models.BooleanField("active", default=True, help_text="Untick to lock them out.")
    is_staff = models.BooleanField("staff", default=False, help_text="May log in to this site.")
    created_at = models.DateTimeField(default=now, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        indexes = [
            models.Index(fields=["email"], condition=~Q(email=""), name="emails"),
            models.Index(fields=["id"], condition=OFF_BOARDS, name="off_boards"),
            models.Index(
                fields=["display_skeleton"],
                condition=Q(display_skeleton__isnull=False),
                name="display_names",
            ),
        ]

    def __str__(self) -> str:
        return self.username or f"Guest {self.id[:6]}"  # no username has a space

    def save(self, *args: Any, **kwargs: Any) -> None:
        before = self.username_skeleton, self.display_skeleton
        self.username_key = username_key(self.username) if self.username else None
        self.username_skeleton = username_skeleton(self.username) if self.username else None
        self.display_skeleton = display_skeleton(self.display_name) if self.display_name else None
        self.display_name_clashes &= bool(self.display_name)
        self.email = self.email.lower()
        super().save(*args, **kwargs)
        if before != (after := (self.username_skeleton, self.display_skeleton)):
            Player.objects.mark_clashes(*before, *after)
            if self.display_name:
                self.refresh_from_db(fields=["display_name_clashes"])

    def clean(self) -> None:
        super().clean()
        if self.username and Player.objects.named_like(self.username).exclude(pk=self.pk).exists():
            raise ValidationError("Another player has this username, or one that looks like it.")
        self.timezone = zone_name(self.timezone)

    @property
    def name(self) -> str:
        """What other players see."""
        if self.name_hidden:
            return f"Player {self.id[:6]}"
        if self.display_name_clashes:
            return f"{self.display_name} #{self.id[:4]}"  # no username has a #
        return self.display_name or str(self)

    @property
    def is_on_boards(self) -> bool:
        return self.listed and self.is_active

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def zone(self) -> ZoneInfo:
        return stored_zone(self.timezone)


@receiver(post_delete, sender=Player)
def _free_username(instance: Player, **_: object) -> None:
    if instance.username:
        Player.objects.mark_clashes(instance.username_skeleton)


class PastZone(models.Model):
    """A zone that a player has left. It still sets the deadlines of dates that were open then."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="past_zones")
    name = models.CharField(max_length=64)
    left_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "name"], name="one_row_a_zone")]

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    """Only the token's SHA-256 is kept, so a copy of the database logs nobody in."""

    id = id_field()
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    device = models.CharField(max_length=LONGEST_DEVICE, blank=True)
    created_at = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"Token {self.id}"


class DeviceLink(models.Model):
    """A code that lets one more device in. It ends with the token that asked for it."""

    token = models.OneToOneField(Token, models.CASCADE, primary_key=True)
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"A link from {self.token}"


class ResetMail(models.Model):
    """A reset code that has been asked for. The row goes once a mail server has taken it."""

    player = models.ForeignKey(Player, models.CASCADE)
    language = models.CharField(max_length=10)
    created_at = models.DateTimeField("asked at", default=now)
    tries = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField("next try", null=True, default=now, db_index=True)
    fault = models.CharField("last failure", max_length=LONGEST_FAULT, blank=True)

    class Meta:
        verbose_name = verbose_name_plural = "unsent mail"

    def __str__(self) -> str:
        return f"A reset code for {self.player}"


class KeptAnswer(models.Model):
    """The answer to a request with an idempotency key. Only the same request can open it."""

    player = models.ForeignKey(Player, models.CASCADE, null=True)  # null for a stranger's request
    token = models.ForeignKey(Token, models.CASCADE, null=True)  # the one that the answer gives
    digest = models.CharField(max_length=64)  # of the key
    fingerprint = models.CharField(max_length=64)  # of the key and the request
    sealed = models.TextField(blank=True)  # empty while the request is running
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["digest", "player"], name="one_answer_a_key"),
            models.UniqueConstraint(
                fields=["digest"], condition=Q(player=None), name="one_answer_a_strangers_key"
            ),
        ]

    def __str__(self) -> str:
        return f"An answer of {self.created_at:%Y-%m-%d %H:%M}"
