"""Founding, joining, leaving and running a club."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.locking import locked
from accounts.models import Player
from clubs.invitations import no_such_code
from clubs.models import MOST_MEMBERS, Club, Membership
from clubs.pasting import read_pasted
from clubs.signals import leaving
from common.refusals import Refusal

MOST_CLUBS = 20  # for one player


def clubs_of(player: Player) -> QuerySet[Club]:
    """Each with its `owner_id`, its `size` and the player's `membership_id`."""
    owner = Membership.objects.filter(club=OuterRef("pk")).values("player")[:1]
    held = Membership.objects.filter(player=player)
    theirs = Club.objects.filter(pk__in=held.values("club")).order_by("name")
    return theirs.annotate(
        owner_id=Subquery(owner),
        size=Count("memberships"),
        membership_id=Subquery(held.filter(club=OuterRef("pk")).values("pk")),
    )


def club_for(player: Player, club_id: str) -> Club:
    """To an outsider, a club does not exist."""
    if club := clubs_of(player).filter(pk=club_id).first():
        return club
    raise _no_such_club()


def found_club(player: Player, name: str) -> Club:
    with locked(player):
        _check_room_for_another(player)
        club = Club.objects.create(name=name)
        _admit(player, club)
    return club


def join_club(player: Player, invite_code: str) -> tuple[Club, bool]:
    """The club, and whether the player is new to it."""
    code = read_pasted(invite_code).code
    with locked(player):
        club = Club.objects.select_for_update().filter(invite_code=code).first()
        if not (club and (size := club.memberships.count())):
            raise no_such_code()
        if club.memberships.filter(player=player).exists():
            return club, False
        if size >= MOST_MEMBERS:
            raise Refusal(
                "club_full", _("A club has at most {most} members.").format(most=MOST_MEMBERS)
            )
        _check_room_for_another(player)
        _admit(player, club)
    return club, True


def make_room_for_merge(guest: Player, account: Player) -> list[Club]:
    """The guest leaves the clubs that the account cannot hold: those they own, last of all."""
    held = Membership.objects.filter(player=account).values("club")
    others = clubs_of(guest).exclude(pk__in=held).order_by("created_at")
    by_claim = sorted(others, key=lambda club: club.owner_id != guest.id)  # type: ignore[attr-defined]
    clubs_left = by_claim[max(0, MOST_CLUBS - held.count()) :]
    _end(guest, Membership.objects.filter(player=guest, club__in=clubs_left))
    return clubs_left


def leave_club(player: Player, club_id: str) -> None:
    with _locked(player, club_id) as club:
        _end(player, club.memberships.filter(player=player))
        if not club.memberships.exists():
            club.delete()


def remove_member(owner: Player, club_id: str, player_id: str) -> None:
    """The code is replaced too, or they could walk straight back in."""
    with _owned(owner, club_id) as club:
        member = _membership_of(club, player_id).player
        _end(member, club.memberships.filter(player=member))
        club.replace_invite_code()


def replace_invite_code(owner: Player, club_id: str) -> None:
    with _owned(owner, club_id) as club:
        club.replace_invite_code()


def change_club(player: Player, club_id: str, name: str = "", owner: str = "") -> None:
    with _owned(player, club_id) as club:
        club.name = name or club.name
        club.save()
        if owner:
            heir = _membership_of(club, owner)
            club.memberships.update(chosen_owner=Q(pk=heir.pk))


def dissolve_club(owner: Player, club_id: str) -> None:
    with _owned(owner, club_id) as club:
        club.delete()


@contextmanager
def _locked(player: Player, club_id: str) -> Iterator[Club]:
    """Changes to one club happen one at a time, each by someone who is a member just then."""
    with locked(player):
        club = Club.objects.select_for_update().filter(pk=club_id).first()
        if not (club and club.memberships.filter(player=player).exists()):
            raise _no_such_club()
        yield club


@contextmanager
def _owned(player: Player, club_id: str) -> Iterator[Club]:
    with _locked(player, club_id) as club:
        if club.memberships.all()[0].player_id != player.id:
            raise Refusal("not_owner", _("Only the club's owner can do this."))
        yield club


def _admit(player: Player, club: Club) -> None:
    joined_on = timezone.localdate(timezone=player.zone)
    Membership.objects.create(club=club, player=player, joined_on=joined_on)


def _end(player: Player, memberships: QuerySet[Membership]) -> None:
    leaving.send(Membership, player=player, memberships=memberships)
    memberships.delete()


def _membership_of(club: Club, player_id: str) -> Membership:
    if membership := club.memberships.select_for_update().filter(player=player_id).first():
        return membership
    raise Refusal("not_found", _("The club has no member with this id."))


def _check_room_for_another(player: Player) -> None:
    if Membership.objects.filter(player=player).count() >= MOST_CLUBS:
        raise Refusal(
            "too_many_clubs", _("A player is in at most {most} clubs.").format(most=MOST_CLUBS)
        )


def _no_such_club() -> Refusal:
    return Refusal("not_found", _("You are in no club with this id."))
