from django.conf import settings
from django.db import models
from django.db.models import Case, F, Q, When
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast, Coalesce
from django.utils import timezone

from common.ids import id_field
from common.utc_date import UTCDate
from deals.models import Deal

RANKED = Q(ranked=True, hidden=False)
MOVES_OVER_PAR = F("move_count") - F("deal__par")
BAND = 2**32
UNTIMED = BAND // 2 - 1
MORE_THAN_ANY_MOVES = 2**16
LONGEST_ENDPOINT = 2000
LONGEST_KEY = 100
LINE_FIELDS = (
    *("moves", "move_count", "score", "seconds", "played_seconds"),
    *("assisted", "line_at", "ranked"),
)


def standing_field(band: Combinable, seconds: Combinable | int = 0) -> models.GeneratedField:
    """A place on a board as one number, lower being better: a band, and the time within it."""
    return models.GeneratedField(
        expression=Cast(band, models.BigIntegerField()) * BAND + seconds,
        output_field=models.BigIntegerField(),
        db_persist=True,
    )


class Attempt(models.Model):
    """What the server has seen a player do with a deal, short of winning it."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    deal = models.ForeignKey(Deal, models.CASCADE)
    started_at = models.DateTimeField(null=True)
    race = models.CharField(
        max_length=40, blank=True, default="", db_default="", help_text="The id of its race."
    )
    assisted = models.BooleanField(default=False)
    assisted_at = models.DateTimeField(null=True, help_text="The first help, if that is known.")
    hint_line = models.TextField(blank=True, help_text="The win that the last hint was part of.")

    moves = models.TextField(blank=True, help_text="The saved game.")
    percent = models.PositiveSmallIntegerField(default=0, help_text="How far it has got.")
    version = models.PositiveIntegerField(default=0, help_text="Counts the saves.")
    saved_at = models.DateTimeField(null=True)
    settled = models.BooleanField(
        default=False, help_text="Known to be won: no search for unfinished games need read it."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="one_attempt")]
        indexes = [
            models.Index(fields=["player"], condition=Q(settled=False), name="unsettled"),
            models.Index(UTCDate("started_at"), name="starts_by_day"),
        ]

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
    played_seconds = models.PositiveIntegerField(null=True, help_text="By the player's own clock.")
    assisted = models.BooleanField()
    credited_date = models.DateField(null=True, help_text="The daily's date, if won on time.")
    created_at = models.DateTimeField("first won at", default=timezone.now)
    line_at = models.DateTimeField("line sent at", default=timezone.now)
    ranked = models.BooleanField(default=True, help_text="It came while the board was open.")
    hidden = models.BooleanField(default=False, help_text="Only its player sees it.")
    standing = standing_field(
        Cast("assisted", models.IntegerField()) * MORE_THAN_ANY_MOVES + F("move_count"),
        Coalesce("seconds", UNTIMED),
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="one_result")]
        indexes = [
            models.Index(fields=["player", "-created_at"], name="history"),
            models.Index(fields=["player", "credited_date"], name="won_dates"),
            models.Index(fields=["deal", "standing", "player"], condition=RANKED, name="board"),
            # Not on the instant, or a search for one player's recent wins might use it.
            models.Index(UTCDate("created_at"), name="wins_by_day"),
        ]

    def __str__(self) -> str:
        return f"{self.player} won {self.deal}"

    @property
    def on_time(self) -> bool:
        return self.credited_date is not None

    @property
    def merit(self) -> tuple[bool, int]:
        """Lower is better, as on the boards: without help first, and then fewer moves."""
        return self.assisted, self.move_count

    def take_line_of(self, better: "Result") -> None:
        for name in LINE_FIELDS:
            setattr(self, name, getattr(better, name))

    def note_time_played(self, seconds: int | None) -> bool:
        """Whether it was news. Nobody was at the table for longer than the server's clock ran."""
        if seconds is None or self.played_seconds is not None:
            return False
        self.played_seconds = seconds if self.seconds is None else min(seconds, self.seconds)
        return True


class DayTotal(models.Model):
    """A player's ranked wins of one date's dailies. It is worked out afresh, never added to."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    date = models.DateField()
    wins = models.IntegerField()
    assisted = models.IntegerField()
    move_count = models.IntegerField()
    over_par = models.IntegerField(db_default=0)
    seconds = models.IntegerField(null=True)
    by_move_count = models.BooleanField(db_default=False, help_text="Its date is of OldBoards.")
    standing = standing_field(
        ((100 - F("wins")) * 100 + F("assisted")) * MORE_THAN_ANY_MOVES
        + Case(When(by_move_count=True, then="move_count"), default="over_par"),
        Coalesce("seconds", UNTIMED),
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "date"], name="one_total_a_day")]
        indexes = [models.Index(fields=["date", "standing", "player"], name="day_board")]

    def __str__(self) -> str:
        return f"{self.player} on {self.date}"


class OldBoards(models.Model):
    """The dates whose boards were final while total moves still decided. They keep their order."""

    last_date = models.DateField(primary_key=True)

    def __str__(self) -> str:
        return f"Boards up to {self.last_date}"


class KeptWeek(models.Model):
    """A member's total in a club's past week, from before they left or were merged."""

    club = models.ForeignKey("clubs.Club", models.CASCADE, db_index=False)
    monday = models.DateField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    days = models.IntegerField()
    wins = models.IntegerField()
    assisted = models.IntegerField()
    move_count = models.IntegerField()
    over_par = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "monday", "player"], name="one_kept_week")
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}, from {self.monday}"


class StreakEntry(models.Model):
    """A copy of a player's streak for the board. Their own streak is never read from it."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    current = models.IntegerField()
    best = models.IntegerField()
    stale_at = models.DateTimeField(null=True, db_index=True, help_text="It may fall then.")
    standing = standing_field(-F("current"))
    # The draft of a `StreakRecount`.
    next_current = models.IntegerField(null=True)
    next_best = models.IntegerField(null=True)
    next_stale_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["standing", "player"], name="streak_board")]

    def __str__(self) -> str:
        return f"{self.player}: {self.current} days"


class StreakRecount(models.Model):
    """The work that a pardon for everyone makes. The last one shown names the board's edition."""

    drafted_up_to = models.CharField(max_length=16, blank=True, help_text="A player's id.")
    is_shown = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Recount {self.pk}"


class Checkpoint(models.Model):
    """A copy of a player's wins on time of closed dates. Deleting it loses nothing."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    first_date = models.DateField()
    last_date = models.DateField()
    marks = models.JSONField(help_text="For each game, a 1 or a 0 for each date.")

    def __str__(self) -> str:
        return f"{self.player} up to {self.last_date}"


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


class Reminder(models.Model):
    """The hour at which a player wants to hear that their streak is at risk."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)
    time = models.TimeField(help_text="In the player's zone.")
    set_at = models.DateTimeField()
    due_at = models.DateTimeField(help_text="When to look at their streak next.")
    timezone = models.CharField(max_length=64, help_text="For which `due_at` was worked out.")

    def __str__(self) -> str:
        return f"{self.player} at {self.time:%H:%M}"


class Subscription(models.Model):
    """A browser that gets its player's reminder. It ends with the token that it has there."""

    token = models.OneToOneField("accounts.Token", models.CASCADE)
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=LONGEST_KEY)
    auth = models.CharField(max_length=LONGEST_KEY)
    language = models.CharField(max_length=10)
    reminded_on = models.DateField(null=True, help_text="The player's date, set before sending.")

    def __str__(self) -> str:
        return f"The subscription of {self.token}"


class PushKey(models.Model):
    """One row. In the database, so that every machine has it, and so does a backup."""

    secret = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "The key that signs reminders"
