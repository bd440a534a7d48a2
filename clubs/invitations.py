"""A club's link, `/clubs/join/{invitation}#CODE`, and what it tells someone who has not joined.

The code admits, and stays after the # so that no server logs it. The invitation only names the
club and the member who sent it, for a chat's preview. It is signed with the code, and dies with it.
"""

import re
from dataclasses import dataclass
from enum import StrEnum

from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from accounts.models import Player
from clubs.models import MOST_MEMBERS, Club, Membership
from clubs.pasting import read_pasted
from common.refusals import Refusal

_INVITATION = re.compile("(?P<club>[0-9a-f]{16})(?P<seal>[0-9a-f]{12})(?P<sender>[0-9a-f]{6})")


class State(StrEnum):
    OPEN = "open"
    FULL = "full"
    MEMBER = "member"
    REPLACED = "replaced"


@dataclass
class Invitation:
    """One that was replaced tells nothing more. Show the sender only if `may_name_sender`."""

    state: State
    club: Club | None = None
    sender: Player | None = None
    size: int | None = None
    may_name_sender: bool = False


def invitation_id(club: Club, membership_id: int) -> str:
    return f"{club.id}{_seal(club)}{_mark(club, membership_id)}"


def invite_path(club: Club, membership_id: int) -> str:
    return f"/clubs/join/{invitation_id(club, membership_id)}#{club.invite_code}"


def invitation_at(invitation_id: str, viewer: Player | None = None) -> Invitation:
    """What the path of a link tells. Anyone may have seen it, so it names no unlisted player."""
    parts = _INVITATION.fullmatch(invitation_id)
    club = Club.objects.filter(pk=parts["club"]).first() if parts else None
    if not (parts and club and (members := _members(club))):
        raise Refusal("not_found", _("No club has this invitation."))
    invitation = _invitation(club, members, parts["sender"], viewer)
    if invitation.state != State.MEMBER and not constant_time_compare(parts["seal"], _seal(club)):
        return Invitation(State.REPLACED)
    return invitation


def invitation_in(text: str, viewer: Player | None) -> Invitation:
    """What a code or a whole link tells. Whoever has the code could join, and see every name."""
    code, named = read_pasted(text)
    club = Club.objects.filter(invite_code=code).first()
    if club and (members := _members(club)):
        parts = _INVITATION.fullmatch(named)
        invitation = _invitation(club, members, parts["sender"] if parts else "", viewer)
        invitation.may_name_sender = True
        return invitation
    if named:
        invitation = invitation_at(named, viewer)
        if invitation.state in (State.MEMBER, State.REPLACED):
            return invitation
    raise no_such_code()


def no_such_code() -> Refusal:
    detail = _("No club has this code. It may be incomplete, or have been replaced.")
    return Refusal("unknown_invite_code", detail)


def _members(club: Club) -> list[Membership]:
    return list(club.memberships.select_related("player"))


def _invitation(
    club: Club, members: list[Membership], mark: str, viewer: Player | None
) -> Invitation:
    """The owner stands in for a sender who has left, or whom a bare code does not name."""
    sender = next((one for one in members if _mark(club, one.pk) == mark), members[0]).player
    if any(member.player == viewer for member in members):
        return Invitation(State.MEMBER, club, sender, len(members), may_name_sender=True)
    state = State.FULL if len(members) >= MOST_MEMBERS else State.OPEN
    return Invitation(state, club, sender, len(members), sender.is_on_boards)


def _seal(club: Club) -> str:
    return _signature(club, "")[:12]


def _mark(club: Club, membership_id: int) -> str:
    return _signature(club, str(membership_id))[:6]


def _signature(club: Club, of: str) -> str:
    """By the secret key too, or the code could be searched for from a logged path."""
    return salted_hmac(
        "club invitation", f"{club.invite_code} {of}", algorithm="sha256"
    ).hexdigest()
