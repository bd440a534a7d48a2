from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.access import PlayerList, PlayerView, caller_of
from accounts.api.idempotency import idempotent
from api.addresses import site_address
from api.fields import NameField, Schema
from api.pages import OnePage
from api.parsing import shown, validated
from api.throttles import address_of, throttle
from clubs import membership
from clubs.invitations import Invitation, State, invitation_at, invitation_in, invite_path
from clubs.models import LONGEST_NAME, Club, Membership
from common.refusals import Refusal

LONGEST_PASTE = 2000
STATES = [state.value for state in State]


class ClubSerializer(Schema):
    id = serializers.CharField()
    name = serializers.CharField()
    invite_code = serializers.CharField(help_text="Whoever has it can join.")
    invite_link = serializers.SerializerMethodField(help_text="It names the caller as its sender.")
    owner = serializers.CharField(source="owner_id", help_text="A player's id.")
    size = serializers.IntegerField(help_text="How many members it has.")
    created_at = serializers.DateTimeField()

    def get_invite_link(self, club: Any) -> str:
        return site_address(self.context["request"]) + invite_path(club, club.membership_id)


class NewClubSerializer(Schema):
    name = NameField(max_length=LONGEST_NAME)


class ClubChangeSerializer(Schema):
    name = NameField(max_length=LONGEST_NAME, required=False)
    owner = serializers.CharField(max_length=64, required=False, help_text="A member's id.")


class InviteSerializer(Schema):
    invite_code = serializers.CharField(
        max_length=LONGEST_PASTE,
        help_text="In any letter case. A whole link will do, or a message that holds one.",
    )


class ClubInvitationSerializer(Schema):
    state = serializers.ChoiceField(STATES, help_text="With `replaced`, all else is null.")
    name = serializers.CharField(source="club.name", allow_null=True, help_text="The club's.")
    size = serializers.IntegerField(allow_null=True, help_text="How many members it has.")
    invited_by = serializers.SerializerMethodField(
        help_text="An unlisted player is named only to a member, or to someone who has the code."
    )
    club = serializers.SerializerMethodField(help_text="Its id, for a member.")

    def get_invited_by(self, invitation: Invitation) -> str | None:
        return invitation.sender.name if invitation.sender and invitation.may_name_sender else None

    def get_club(self, invitation: Invitation) -> str | None:
        return invitation.club.id if invitation.club and invitation.state == State.MEMBER else None


class MemberSerializer(Schema):
    id = serializers.CharField(source="player_id")
    name = serializers.CharField(source="player.name")
    joined_at = serializers.DateTimeField()


class ClubView(PlayerView):
    def shown(self, club_id: str, status: int = 200) -> Response:
        club = membership.club_for(self.player, club_id)
        return Response(ClubSerializer(club, context={"request": self.request}).data, status)


@extend_schema_view(get=extend_schema(operation_id="list_clubs"))
class Clubs(ClubView, PlayerList):
    """The caller's clubs."""

    serializer_class = ClubSerializer
    pagination_class = OnePage

    def get_queryset(self) -> QuerySet[Club]:
        return membership.clubs_of(self.player)

    @extend_schema(
        operation_id="create_club", request=NewClubSerializer, responses={201: ClubSerializer}
    )
    @idempotent(atomic=True)
    def post(self, request: Request) -> Response:
        """Found a club, and own it."""
        throttle("club", self.player.id)
        club = membership.found_club(self.player, **validated(NewClubSerializer, request.data))
        return self.shown(club.id, 201)


class Join(ClubView):
    @extend_schema(
        operation_id="join_club",
        request=InviteSerializer,
        responses={201: ClubSerializer, 200: ClubSerializer},
    )
    @idempotent(atomic=True)
    def post(self, request: Request) -> Response:
        """Join by an invite code: 201, or 200 for a member."""
        throttle("club", self.player.id)
        club, is_new = membership.join_club(
            self.player, **validated(InviteSerializer, request.data)
        )
        return self.shown(club.id, 201 if is_new else 200)


class InvitationView(APIView):
    def told(self, find: Callable[[], Invitation]) -> Response:
        """It needs no token, so the guesses that miss are counted for the address."""
        address = address_of(self.request)
        throttle("failed_invitation", address, hits=0)
        try:
            invitation = find()
        except Refusal:
            throttle("failed_invitation", address)
            raise
        if invitation.state in (State.REPLACED, State.MEMBER):  # a wrong code can get these too
            throttle("failed_invitation", address)
        return Response(shown(ClubInvitationSerializer, invitation))


class OneInvitation(InvitationView):
    @extend_schema(operation_id="get_club_invitation", responses=ClubInvitationSerializer)
    def get(self, request: Request, invitation_id: str) -> Response:
        """Who invites, to which club, and whether it is open, by the path of a club's link."""
        return self.told(lambda: invitation_at(invitation_id, caller_of(request)))


class InvitationCheck(InvitationView):
    @extend_schema(
        operation_id="check_invite_code",
        request=InviteSerializer,
        responses=ClubInvitationSerializer,
    )
    def post(self, request: Request) -> Response:
        """The same by a code or a whole link. Nobody joins."""
        text = validated(InviteSerializer, request.data)["invite_code"]
        return self.told(lambda: invitation_in(text, caller_of(request)))


class OneClub(ClubView):
    @extend_schema(operation_id="get_club", responses=ClubSerializer)
    def get(self, request: Request, club_id: str) -> Response:
        """A club, for its members."""
        return self.shown(club_id)

    @extend_schema(
        operation_id="update_club", request=ClubChangeSerializer, responses=ClubSerializer
    )
    def patch(self, request: Request, club_id: str) -> Response:
        """As its owner, rename the club or hand it over."""
        changes = validated(ClubChangeSerializer, request.data)
        membership.change_club(self.player, club_id, **changes)
        return self.shown(club_id)

    @extend_schema(operation_id="delete_club", responses={204: None})
    def delete(self, request: Request, club_id: str) -> Response:
        """As its owner, dissolve the club."""
        membership.dissolve_club(self.player, club_id)
        return Response(status=204)


class InviteCode(ClubView):
    @extend_schema(operation_id="replace_invite_code", request=None, responses=ClubSerializer)
    @idempotent(atomic=True)
    def post(self, request: Request, club_id: str) -> Response:
        """As its owner, replace the invite code. The old one stops working."""
        membership.replace_invite_code(self.player, club_id)
        return self.shown(club_id)


@extend_schema_view(get=extend_schema(operation_id="list_members"))
class Members(PlayerList):
    """The owner, and then the others as they joined."""

    serializer_class = MemberSerializer
    pagination_class = OnePage

    def get_queryset(self) -> QuerySet[Membership]:
        club = membership.club_for(self.player, self.kwargs["club_id"])
        return club.memberships.select_related("player")


class Member(PlayerView):
    @extend_schema(operation_id="remove_member", responses={204: None})
    def delete(self, request: Request, club_id: str, player_id: str) -> Response:
        """Leave, with your own id or `me`. The owner can remove others, which replaces the code."""
        if player_id in ("me", self.player.id):
            membership.leave_club(self.player, club_id)
        else:
            membership.remove_member(self.player, club_id, player_id)
        return Response(status=204)
