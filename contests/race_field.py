"""A race as it stands. Whoever looks next, a racer or the background work, moves it on."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, OuterRef, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from common.prepared import Blank, Prepared
from common.refusals import Refusal
from contests.models import Race, Racer
from deals.holding import release
from deals.models import Deal
from results.attempts import start_together
from results.models import Attempt

FEWEST_RACERS, MOST_RACERS = 2, 8

# How long after a racer's last poll, start, save or win:
NOTED_EVERY = timedelta(seconds=10)  # so that most polls write nothing
AWAY_AFTER = timedelta(seconds=30)
SEAT_KEPT = timedelta(seconds=90)
HOSTS_SEAT_KEPT = timedelta(minutes=3)  # they are off sending the link
RACE_KEPT = timedelta(minutes=10)
LOBBY_KEPT = timedelta(hours=1)

LONGEST_IDLE = timedelta(hours=2)  # an open tab alone keeps nothing going for longer


_SAVED = Attempt.objects.filter(player=OuterRef("player"), deal=OuterRef("race__deal"))
_DERIVED: dict[str, Any] = {
    "percent": Subquery(_SAVED.values("percent")),
    "raced_until": F("race__deal__raced_until"),
}
_SEATS: Prepared[Racer] = Prepared(
    Racer.objects.filter(race=Blank("race"))
    .select_related("race", "player")
    .defer("moves")
    .annotate(**_DERIVED)
    .order_by("id")
)


class Lane(NamedTuple):
    """One racer, as another sees them."""

    player: str
    player_id: str
    you: bool
    host: bool
    away: bool
    percent: int
    move_count: int | None
    place: int | None
    winner: bool


class Field:
    """A race and its racers, read in one query. `current_field` gives one that is up to date."""

    def __init__(self, race_id: str, now: datetime) -> None:
        self.seats = _SEATS.all(race=race_id)
        if not self.seats:
            raise no_such_race()
        self.race: Race = self.seats[0].race
        self.now = now

    @cached_property
    def racers(self) -> list[Racer]:
        """In the order of joining. A seat in a lobby lapses, but its player may come back to it."""
        if self.state != "lobby":
            return self.seats
        first = self.seats[0]
        return [
            seat
            for seat in self.seats
            if self.now - seat.seen_at <= (HOSTS_SEAT_KEPT if seat is first else SEAT_KEPT)
        ]

    @property
    def state(self) -> str:
        return self.race.state

    @property
    def host(self) -> Racer:
        return (self.racers or self.seats)[0]

    @property
    def starts_in(self) -> float | None:
        wait = ((self.race.starts_at or self.now) - self.now).total_seconds()
        return wait if wait > 0 and self.state == "countdown" else None

    def lanes(self, viewer: Player) -> list[Lane]:
        host = self.host
        return [
            Lane(
                player=racer.player.name,
                player_id=racer.player_id,
                you=racer.player_id == viewer.id,
                host=racer is host,
                away=not self.race.ending and self.is_away(racer),
                percent=racer.shown_percent,
                move_count=racer.move_count,
                place=racer.place,
                winner=racer.place == 1,
            )
            for racer in self.racers
        ]

    def is_away(self, racer: Racer) -> bool:
        return racer.left or self.now - racer.seen_at > AWAY_AFTER

    def seat_of(self, player: Player) -> Racer:
        for seat in self.seats:
            if seat.player_id == player.id:
                return seat
        raise no_such_race()

    @property
    def is_full(self) -> bool:
        return len(self.racers) >= MOST_RACERS

    @property
    def is_stale(self) -> bool:
        return self.is_due_to_begin or self.is_deserted

    @property
    def is_due_to_begin(self) -> bool:
        return self.state == "countdown" and not self.starts_in

    @property
    def is_deserted(self) -> bool:
        if self.race.ending:
            return False
        kept = RACE_KEPT if self.race.starts_at else LOBBY_KEPT
        begun = self.race.starts_at or self.race.created_at
        return self.now >= (self.seats[0].raced_until or begun + LONGEST_IDLE) or all(
            seat.left or self.now - seat.seen_at > kept for seat in self.seats
        )


def current_field(race_id: str) -> Field:
    """It takes a lock only if the race has to begin or to end."""
    field = Field(race_id, timezone.now())
    if not field.is_stale:
        return field
    with locked_field(race_id) as field:
        return field


def ended_field(player: Player, race_id: str) -> Field:
    field = current_field(race_id)
    field.seat_of(player)
    if not field.race.ending:
        raise Refusal("race_not_over", _("This race has not been decided yet."))
    return field


@contextmanager
def locked_field(race_id: str) -> Iterator[Field]:
    """Every change to a race is made under this lock, which comes after the player's own."""
    with transaction.atomic():
        list(Race.objects.select_for_update(no_key=True).filter(pk=race_id))
        field = Field(race_id, timezone.now())
        if field.is_deserted:
            end_race(field.race, Race.Ending.DESERTED)
        elif field.is_due_to_begin:
            _begin(field)
            field = Field(race_id, field.now)
        yield field


def end_race(race: Race, ending: Race.Ending, winner: Player | None = None) -> None:
    race.ending, race.winner, race.held_deal = ending, winner, None
    race.save(update_fields=["ending", "winner", "held_deal"])
    Deal.objects.filter(pk=race.deal_id).update(raced_until=None)


def no_such_race() -> Refusal:
    return Refusal("not_found", _("You are in no race with this id, or there is none."))


def _begin(field: Field) -> None:
    """Until now the deal was secret, and no row of any player's pointed at it."""
    race = field.race
    assert race.held_deal
    assert race.starts_at
    deal, race.deal, race.held_deal = race.held_deal, race.held_deal, None
    race.save(update_fields=["deal", "held_deal"])
    release(deal, raced_until=race.starts_at + LONGEST_IDLE)
    start_together((seat.player for seat in field.seats), deal, race.starts_at, race.id)
