from django.conf import settings
from django.db import models
from django.utils import timezone

from common.ids import id_field, spoken_code

LONGEST_NAME = 60
CODE_LENGTH = 10
MOST_MEMBERS = 200


def new_invite_code() -> str:
    return spoken_code(CODE_LENGTH)


class Club(models.Model):
    id = id_field()
    name = models.CharField(max_length=LONGEST_NAME)
    invite_code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_invite_code)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return self.name

    def replace_invite_code(self) -> None:
        self.invite_code = new_invite_code()
        self.save()


class Membership(models.Model):
    """The first in order owns the club, so a club has one owner whoever leaves or is deleted."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    joined_at = models.DateTimeField(default=timezone.now)
    joined_on = models.DateField(default=timezone.localdate, help_text="In their zone at the time.")
    chosen_owner = models.BooleanField(default=False, help_text="The club was handed to them.")

    class Meta:
        ordering = ["-chosen_owner", "joined_at", "id"]
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"
