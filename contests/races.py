"""Live races. Whoever looks next, a racer or the background work, finds that one has ended."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Annotated, NamedTuple, TypedDict

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils import timezone
from django_stubs_ext import Annotations

from accounts.locking import locked
from accounts.models import Player
from common.refusals import Refusal
from contests.models import Race, Racer
from deals.free_play import winnable_deal
from deals.models import Deal
from games.catalog import GAMES
from games.difficulty import Difficulty
from results.attempts import start_together
from results.models import Attempt, Result

FEWEST_RACERS, MOST_RACERS = 2, 8
COUNTDOWN = timedelta(seconds=4)
LONGEST_RACE = timedelta(hours=2)
NOTED_EVERY = timedelta(seconds=15)  # so that most polls write nothing
AWAY_AFTER = timedelta(seconds=45)
DESERTED_AFTER = timedelta(minutes=10)


class Progress(TypedDict):
    percent: int | None
    won_at: datetime | None
    move_count: int | None


class Lane(NamedTuple):
    """One racer, as another sees them."""

    player: str
    you: bool
    host: bool
    away: bool
    percent: int
    move_count: int | None
    winner: bool


class Field:
    """A race and its racers as they stand, read in one query."""

    def __init__(self, race_id: str, now: datetime) -> None:
        theirs = {"player": OuterRef("player"), "deal": OuterRef("race__deal")}
        won, saved = Result.objects.filter(**theirs), Attempt.objects.filter(**theirs)
        racers = Racer.objects.filter(race=race_id).select_related("race", "player").order_by("id")
        self.racers: list[Annotated[Racer, Annotations[Progress]]] = list(
            racers.annotate(
                percent=Subquery(saved.values("percent")),
                won_at=Subquery(won.values("created_at")),
                move_count=Subquery(won.values("move_count")),
            )
        )
        if not self.racers:
            raise _no_such_race()
        self.race: Race = self.racers[0].race
        self.now = now

    @property
    def state(self) -> str:
        if self.race.ending or not self.race.starts_at:
            return self.race.ending or "lobby"
        return "countdown" if self.starts_in else "running"

    @property
    def host(self) -> Racer:
        """The longest there, of those who are still looking."""
        return next((racer for racer in self.racers if not self.is_away(racer)), self.racers[0])

    @property
    def starts_in(self) -> float | None:
        wait = ((self.race.starts_at or self.now) - self.now).total_seconds()
        return wait if wait > 0 else None

    def lanes(self, viewer: Player) -> list[Lane]:
        return [
            Lane(
                player=racer.player.name,
                you=racer.player == viewer,
                host=racer == self.host,
                away=not self.race.ending and self.is_away(racer),
                percent=100 if racer.won_at else min(99, racer.percent or 0),
                move_count=racer.move_count,
                winner=racer.player_id == self.race.winner_id,
            )
            for racer in self.racers
        ]

    def is_away(self, racer: Racer) -> bool:
        return racer.left or self.now - racer.seen_at > AWAY_AFTER

    def seat_of(self, player: Player) -> Racer:
        for racer in self.racers:
            if racer.player == player:
                return racer
        raise _no_such_race()

    def settle(self) -> None:
        """End the race if it has been won or deserted. Only the first to find that ends it."""
        race = self.race
        if race.ending:
            return
        last_moment = (race.starts_at or race.created_at) + LONGEST_RACE
        wins = {r.player: r.won_at for r in self.racers if r.won_at and r.won_at < last_moment}
        if wins:
            winner = min(wins, key=lambda player: wins[player])
            self._end(ending=Race.Ending.FINISHED, winner=winner)
        elif self.now >= last_moment or all(map(self._has_gone, self.racers)):
            self._end(ending=Race.Ending.DESERTED)

    def _has_gone(self, racer: Racer) -> bool:
        return racer.left or self.now - racer.seen_at > DESERTED_AFTER

    def _end(self, **outcome: object) -> None:
        with transaction.atomic():
            if Race.objects.filter(pk=self.race.pk, ending="").update(**outcome):
                Deal.objects.filter(pk=self.race.deal_id).update(raced_until=None)
        self.race.refresh_from_db()


def open_race(player: Player, game: str, difficulty: str | None = None) -> Race:
    with locked(player):
        race = Race.objects.create(game=game, difficulty=difficulty or "")
        Racer.objects.create(race=race, player=player)
    return race


def look_at_race(player: Player, race_id: str) -> Field:
    """Looking is also how a racer shows that they are still there."""
    field = Field(race_id, timezone.now())
    seat = field.seat_of(player)
    field.settle()
    if not field.race.ending and field.now - seat.seen_at >= NOTED_EVERY:
        seat.seen_at = field.now
        Racer.objects.filter(pk=seat.pk).update(seen_at=field.now)
    return field


def join_race(player: Player, race_id: str) -> None:
    """Take a seat in the lobby, or go back to one's own."""
    with _locked(player, race_id) as field:
        if Racer.objects.filter(race=race_id, player=player).update(left=False, seen_at=field.now):
            return
        _refuse_unless_in_lobby(field)
        if len(field.racers) >= MOST_RACERS:
            raise Refusal("race_full", f"A race has at most {MOST_RACERS} players.")
        Racer.objects.create(race_id=race_id, player=player)


def leave_race(player: Player, race_id: str) -> None:
    with _locked(player, race_id) as field:
        seat = field.seat_of(player)
        if field.race.starts_at:
            Racer.objects.filter(pk=seat.pk).update(left=True)
        elif field.racers == [seat]:
            field.race.delete()
        else:
            seat.delete()


def start_race(player: Player, race_id: str) -> None:
    """Everyone's clock starts together, after a countdown."""
    field = look_at_race(player, race_id)
    if field.race.starts_at:
        return
    _check_may_start(field, player)
    level = Difficulty(field.race.difficulty) if field.race.difficulty else None
    deal = winnable_deal(GAMES[field.race.game], level)  # it may solve, so before the lock
    with _locked(player, race_id) as field:
        if field.race.starts_at:
            return
        _check_may_start(field, player)
        starts_at = field.now + COUNTDOWN
        Race.objects.filter(pk=race_id).update(deal=deal, starts_at=starts_at)
        Deal.objects.filter(pk=deal.pk).update(raced_until=starts_at + LONGEST_RACE)
        start_together((racer.player for racer in field.racers), deal, starts_at)


@contextmanager
def _locked(player: Player, race_id: str) -> Iterator[Field]:
    with locked(player):
        list(Race.objects.select_for_update(no_key=True).filter(pk=race_id))
        field = Field(race_id, timezone.now())
        field.settle()
        yield field


def _check_may_start(field: Field, player: Player) -> None:
    _refuse_unless_in_lobby(field)
    if field.seat_of(player) != field.host:
        raise Refusal("not_host", f"Only the host, {field.host.player.name}, starts the race.")
    if len(field.racers) < FEWEST_RACERS:
        raise Refusal("too_few_racers", f"A race needs {FEWEST_RACERS} players.")


def _refuse_unless_in_lobby(field: Field) -> None:
    if field.state != "lobby":
        raise Refusal("race_closed", f"This race has {'ended' if field.race.ending else 'begun'}.")


def _no_such_race() -> Refusal:
    return Refusal("not_found", "You are in no race with this id, or there is none.")
