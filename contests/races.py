"""What a player does with a live race: open it, join it, look at it, leave it, start it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import locked
from accounts.models import Player
from common.refusals import Refusal
from contests.models import Race, Racer
from contests.race_field import (
    FEWEST_RACERS,
    MOST_RACERS,
    NOTED_EVERY,
    Field,
    current_field,
    locked_field,
)
from deals.holding import hold_deal
from games.catalog import GAMES
from games.difficulty import Difficulty

COUNTDOWN = timedelta(seconds=4)


def open_race(player: Player, game: str, difficulty: str | None = None) -> Race:
    with locked(player):
        race = Race.objects.create(game=game, difficulty=difficulty or "")
        Racer.objects.create(race=race, player=player)
    return race


def look_at_race(player: Player, race_id: str) -> Field:
    """Looking is one way to show that a racer is still there."""
    field = Field(race_id, timezone.now())
    seat = field.seat_of(player)
    if not field.race.ending and field.now - seat.seen_at >= NOTED_EVERY:
        seat.seen_at = field.now
        Racer.objects.filter(pk=seat.pk).update(seen_at=field.now)
    return current_field(race_id) if field.is_stale else field


def join_race(player: Player, race_id: str) -> None:
    """Take a seat in the lobby, or go back to one's own."""
    with locked(player):
        if Racer.objects.filter(race=race_id, player=player).update(
            left=False, seen_at=timezone.now()
        ):
            return
        with locked_field(race_id) as field:
            _refuse_unless_in_lobby(field)
            if field.is_full:
                detail = _("A race has at most {most} players.").format(most=MOST_RACERS)
                raise Refusal("race_full", detail)
            if len(field.seats) >= MOST_RACERS:
                _lapsed(field)[-1].delete()
            Racer.objects.create(race_id=race_id, player=player)


def leave_race(player: Player, race_id: str) -> None:
    with _locked(player, race_id) as field:
        seat = field.seat_of(player)
        if field.race.starts_at:
            Racer.objects.filter(pk=seat.pk).update(left=True)
        elif field.seats == [seat]:
            field.race.delete()
        else:
            seat.delete()


def start_race(player: Player, race_id: str) -> None:
    """Begin the countdown, with a deal that stays secret until its end."""
    field = look_at_race(player, race_id)
    if field.race.starts_at:
        return
    _check_may_start(field, player)
    level = Difficulty(field.race.difficulty) if field.race.difficulty else None
    deal = hold_deal(GAMES[field.race.game], level)  # it may solve, so before the lock
    with _locked(player, race_id) as field:
        if field.race.starts_at:
            return
        _check_may_start(field, player)
        for seat in _lapsed(field):
            seat.delete()
        Race.objects.filter(pk=race_id).update(
            held_deal=deal, fair=deal.fair, starts_at=field.now + COUNTDOWN
        )


@contextmanager
def _locked(player: Player, race_id: str) -> Iterator[Field]:
    with locked(player), locked_field(race_id) as field:
        yield field


def _lapsed(field: Field) -> list[Racer]:
    return [seat for seat in field.seats if seat not in field.racers]


def _check_may_start(field: Field, player: Player) -> None:
    _refuse_unless_in_lobby(field)
    if field.seat_of(player) != field.host:
        detail = _("Only the host, {name}, starts the race.").format(name=field.host.player.name)
        raise Refusal("not_host", detail)
    if len(field.racers) < FEWEST_RACERS:
        raise Refusal(
            "too_few_racers", _("A race needs {fewest} players.").format(fewest=FEWEST_RACERS)
        )


def _refuse_unless_in_lobby(field: Field) -> None:
    if field.state != "lobby":
        detail = _("This race has ended.") if field.race.ending else _("This race has begun.")
        raise Refusal("race_closed", detail)
