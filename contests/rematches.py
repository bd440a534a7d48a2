"""The one lobby that follows a race. If it comes to nothing, another can be opened."""

from contextlib import suppress
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.locking import locked
from accounts.models import Player
from common.refusals import Refusal
from contests.models import Race, Racer
from contests.race_field import Field, current_field, ended_field, locked_field
from contests.races import join_race


class Offer(NamedTuple):
    id: str
    host: str
    state: str
    open: bool
    joined: bool


def rematch_after(race_id: str) -> Field | None:
    """None too while nobody waits in its lobby."""
    for rematch_id in _rematches(race_id).values_list("pk", flat=True):
        with suppress(Refusal):  # its racers have just gone
            field = current_field(rematch_id)
            if field.racers and field.state != Race.Ending.DESERTED:
                return field
    return None


def offer_in(rematch: Field, viewer: Player) -> Offer:
    return Offer(
        id=rematch.race.id,
        host=rematch.host.player.name,
        state=rematch.state,
        open=rematch.state == "lobby" and not rematch.is_full,
        joined=any(seat.player_id == viewer.id for seat in rematch.racers),
    )


def join_rematch(player: Player, race_id: str) -> tuple[str, bool]:
    """Its id, and whether it is new. Racers who ask at once take turns at the old race's lock."""
    ended_field(player, race_id)
    rematch_after(race_id)  # this closes one that has been deserted
    with locked(player), locked_field(race_id) as field:
        _rematches(race_id).filter(racers=None).delete()  # its host has deleted their account
        # Locked, so that its last racer cannot close it before the player is in.
        if rematch := _rematches(race_id).select_for_update(no_key=True).first():
            join_race(player, rematch.id)
            return rematch.id, False
        race = field.race
        rematch = Race.objects.create(game=race.game, difficulty=race.difficulty, rematch_of=race)
        Racer.objects.create(race=rematch, player=player)
        return rematch.id, True


def _rematches(race_id: str) -> QuerySet[Race]:
    """One at most."""
    return Race.objects.filter(rematch_of=race_id).exclude(ending=Race.Ending.DESERTED)
