import unicodedata
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.timezone import now

from accounts.zones import zone_name
from api.ids import id_field

LONGEST_USERNAME = 50


def username_key(username: str) -> str:
    """What two names share if they would be taken for one."""
    return unicodedata.normalize("NFKC", username).casefold()


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username_key=username_key(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        player = self.model(username=username, is_staff=True, is_superuser=True)
        player.set_password(password)
        player.save(using=self._db)
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    """A guest has no username, and only a token to come back with."""

    id = id_field()
    username = models.CharField(
        max_length=LONGEST_USERNAME,
        unique=True,
        null=True,
        validators=[UnicodeUsernameValidator()],
    )
    username_key = models.TextField(unique=True, null=True, editable=False)
    timezone = models.CharField("time zone", max_length=64, default="UTC")
    is_active = models.BooleanField("active", default=True, help_text="Untick to lock them out.")
    is_staff = models.BooleanField("staff", default=False, help_text="May log in to this site.")
    created_at = models.DateTimeField(default=now, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.username or f"Guest {self.id[:6]}"  # no username has a space

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = username_key(self.username) if self.username else None
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        others = Player.objects.exclude(pk=self.pk)
        if self.username and others.filter(username_key=username_key(self.username)).exists():
            raise ValidationError("Another player has this username.")
        self.timezone = zone_name(self.timezone)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)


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
    created_at = models.DateTimeField(default=now)

    def __str__(self) -> str:
        return f"Token {self.id}"
