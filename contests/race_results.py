"""A race that is over, as its racers see it: the places, the score, and each other's games."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _

from accounts.models import Player
from common.refusals import Refusal
from contests.models import Race, Racer
from contests.race_field import Field, ended_field
from contests.rematches import Offer, offer_in, rematch_after
from results.attempts import attempt_of, mark_assisted

STOPPED_AFTER = timedelta(minutes=2)  # with no move saved


class Placing(NamedTuple):
    player: str
    player_id: str
    you: bool
    place: int | None
    move_count: int | None
    seconds: int | None
    assisted: bool
    percent: int
    playing: bool
    in_rematch: bool
    wins: int


class Outcome(NamedTuple):
    race: Race
    racers: list[Placing]
    races_together: int
    rematch: Offer | None


class Replay(NamedTuple):
    player: str
    player_id: str
    you: bool
    place: int | None
    moves: str


def outcome_for(viewer: Player, race_id: str) -> Outcome:
    field = ended_field(viewer, race_id)
    rematch = rematch_after(race_id)
    gone_on = {seat.player_id for seat in rematch.racers} if rematch else set()
    score = running_score(field)
    racers = [
        Placing(
            player=seat.player.name,
            player_id=seat.player_id,
            you=seat.player_id == viewer.id,
            place=seat.place,
            move_count=seat.move_count,
            seconds=_seconds_taken(seat),
            assisted=seat.assisted,
            percent=seat.shown_percent,
            playing=_is_playing(field, seat) and seat.player_id not in gone_on,
            in_rematch=seat.player_id in gone_on,
            wins=score.get(seat.player_id, 0),
        )
        for seat in sorted(field.seats, key=_order)
    ]
    offer = offer_in(rematch, viewer) if rematch else None
    return Outcome(field.race, racers, sum(score.values()), offer)


def running_score(field: Field) -> dict[str | None, int]:
    """Wins by winner, over the races up to this one in which all of its racers took part.

    So the score of two friends goes on when a third drops out, and a newcomer starts level.
    """
    players = [seat.player_id for seat in field.seats]
    together = (
        Racer.objects.filter(player__in=players)
        .values("race")
        .annotate(present=Count("pk"))
        .filter(present=len(players))
    )
    races = Race.objects.filter(
        pk__in=together.values("race"),
        ending=Race.Ending.FINISHED,
        starts_at__lte=field.race.starts_at or field.race.created_at,
    )
    return dict(races.values_list("winner").annotate(Count("pk")))


def watch_replays(viewer: Player, race_id: str) -> list[Replay]:
    """The finishers' games, and the viewer's own so far. Another's win is as good as a solution."""
    field = ended_field(viewer, race_id)
    if not (deal := field.race.deal):
        return []
    finished = Racer.objects.filter(race=race_id, place__isnull=False).select_related("player")
    replays = [
        Replay(one.player.name, one.player_id, one.player_id == viewer.id, one.place, one.moves)
        for one in finished.exclude(moves="").order_by("place")
    ]
    if not all(replay.you for replay in replays):
        if deal.is_sealed(field.now):
            raise Refusal("solution_sealed", _("This deal is being played for again."))
        mark_assisted(viewer, deal, field.now)
    if not field.seat_of(viewer).place and (moves := attempt_of(viewer, deal).moves):
        replays.append(Replay(viewer.name, viewer.id, True, None, moves))
    return replays


def _order(seat: Racer) -> tuple[bool, int]:
    return (False, seat.place) if seat.place else (True, -(seat.percent or 0))


def _seconds_taken(seat: Racer) -> int | None:
    if not (seat.finished_at and seat.race.starts_at):
        return None
    return max(0, round((seat.finished_at - seat.race.starts_at).total_seconds()))


def _is_playing(field: Field, seat: Racer) -> bool:
    is_there = not seat.left and field.now - seat.seen_at <= STOPPED_AFTER
    return is_there and not seat.place and field.race.ending == Race.Ending.FINISHED
