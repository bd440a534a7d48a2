"""What a race's link tells whoever has it, before they have a seat."""

from typing import NamedTuple

from accounts.models import Player
from contests.race_field import MOST_RACERS, current_field

STATES = ["lobby", "full", "begun", "finished", "deserted"]


class Invitation(NamedTuple):
    id: str
    host: Player
    game: str
    difficulty: str | None
    state: str
    racers: int
    seats: int = MOST_RACERS

    @property
    def open(self) -> bool:
        return self.state == "lobby"


def invitation_to(race_id: str) -> Invitation:
    """It holds nothing of the deal. Refused as `not_found` if there is no such race."""
    field = current_field(race_id)
    race, racers = field.race, len(field.racers)
    if field.state == "lobby":
        state = "full" if field.is_full else "lobby"
    else:
        state = race.ending or "begun"
    return Invitation(race.id, field.host.player, race.game, race.difficulty or None, state, racers)
