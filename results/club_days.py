"""What the members of clubs have won of one date's dailies."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from math import inf
from typing import Any, NamedTuple

from django.db.models import Count, OuterRef, QuerySet, Subquery

from accounts.models import Player
from clubs.models import Club, Membership
from common.prepared import Blank, Prepared
from results.boards import Row, ranks
from results.models import MOVES_OVER_PAR, RANKED, DayTotal, Result

MOST_LEADERS = 3


class Cell(NamedTuple):
    move_count: int
    over_par: int
    assisted: bool


class MembersDay(NamedTuple):
    player: Player
    games: dict[str, Cell]  # those that are won

    @property
    def wins(self) -> int:
        return len(self.games)

    @property
    def assisted(self) -> int:
        return sum(cell.assisted for cell in self.games.values())

    @property
    def over_par(self) -> int:
        return sum(cell.over_par for cell in self.games.values())


class ClubmatesDay(NamedTuple):
    date: date
    players: int
    leaders: Sequence[DayTotal]  # each with the `club_id` and `club_name` of a club that is shared
    games: dict[str, int]


def club_day(club: Club, day: date, viewer: Player) -> list[Row[MembersDay]]:
    """Every member, in the order of the day's board, and then those who have won nothing."""
    members = club.memberships.values("player")
    games: dict[str, dict[str, Cell]] = defaultdict(dict)
    for player_id, slug, *cell in _wins(members, day).values_list(
        "player", "deal__game", "move_count", MOVES_OVER_PAR, "assisted"
    ):
        games[player_id][slug] = Cell(*cell)
    totals = DayTotal.objects.filter(player__in=members, date=day)
    standings = defaultdict[str, float](lambda: inf, totals.values_list("player", "standing"))
    players = sorted(
        Player.objects.filter(pk__in=members, is_active=True),
        key=lambda player: (standings[player.id], player.name.casefold(), player.id),
    )
    places = zip(ranks(standings[player.id] for player in players), players, strict=True)
    return [Row(rank, MembersDay(one, games[one.id]), one == viewer) for rank, one in places]


def clubmates_day(player: Player, day: date) -> ClubmatesDay:
    """Of all the player's clubs together. Someone who is in several counts once."""
    mates = _clubmates(player).filter(player__is_active=True)
    shared = mates.filter(player=OuterRef("player")).order_by("club__name", "club")
    totals = DayTotal.objects.filter(player__in=mates.values("player"), date=day)
    leaders = totals.select_related("player").annotate(
        club_id=Subquery(shared.values("club")[:1]),
        club_name=Subquery(shared.values("club__name")[:1]),
    )
    games = (
        _wins(mates.values("player"), day).values_list("deal__game").annotate(players=Count("*"))
    )
    best = list(leaders.order_by("standing", "player")[:MOST_LEADERS])
    return ClubmatesDay(day, totals.count(), best, dict(games))


def has_clubmates(player: Player) -> bool:
    return bool(_A_CLUBMATE.all(player=player))


def _clubmates(player: Player | Blank) -> QuerySet[Membership]:
    clubs = Membership.objects.filter(player=player).values("club")
    return Membership.objects.filter(club__in=clubs).exclude(player=player).order_by()


def _wins(players: QuerySet[Any], day: date) -> QuerySet[Result]:
    return Result.objects.filter(RANKED, player__in=players, deal__daily__date=day)


_A_CLUBMATE = Prepared(_clubmates(Blank("player")).values_list("pk")[:1])
