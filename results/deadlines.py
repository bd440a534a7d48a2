"""By when a player has to win each date."""

from datetime import date, datetime

from accounts.models import Player
from accounts.zones import stored_zone
from deals.calendar import deadline_in, open_dates, opens_at


def running_deadlines(player: Player, now: datetime) -> dict[date, datetime]:
    """The dates that the player can still win on time, each with its deadline.

    Every zone held since a date opened counts, and the latest wins: travel never costs a day.
    """
    days = open_dates(now)
    has_moved = player.moved_at and player.moved_at >= opens_at(days[0])
    left = list(player.past_zones.all()) if has_moved else []
    deadlines = {}
    for day in days:
        zones = [player.zone, *(stored_zone(z.name) for z in left if z.left_at >= opens_at(day))]
        deadline = max(deadline_in(zone, day) for zone in zones)
        if now < deadline:
            deadlines[day] = deadline.astimezone(player.zone)
    return deadlines
