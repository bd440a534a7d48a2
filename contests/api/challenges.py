from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.access import PlayerList, PlayerView, caller_of
from accounts.api.idempotency import idempotent
from api.addresses import site_address
from api.etags import tagged
from api.fields import Schema
from contests import challenges
from contests.models import Challenge, Taker
from deals.access import public_deal
from deals.api.deals import DealSerializer
from results.api.board_shapes import DealBoardSerializer
from results.api.boards import PageQuery, deal_board_page


class SenderSerializer(Schema):
    player = serializers.CharField(source="sender.name")
    move_count = serializers.IntegerField(allow_null=True)
    seconds = serializers.IntegerField(allow_null=True)
    assisted = serializers.BooleanField(allow_null=True)


class TakerSerializer(Schema):
    player = serializers.CharField(source="player.name")
    player_id = serializers.CharField()
    you = serializers.SerializerMethodField()
    won = serializers.BooleanField()
    taken_at = serializers.DateTimeField(source="created_at")

    def get_you(self, taker: Taker) -> bool:
        return taker.player == caller_of(self.context["request"])


class ChallengeSerializer(Schema):
    id = serializers.CharField()
    url = serializers.SerializerMethodField(help_text="The link to send.")
    deal = DealSerializer()
    sender = SenderSerializer(source="*")
    created_at = serializers.DateTimeField()
    sent = serializers.SerializerMethodField(help_text="The caller is its sender.")
    taken = serializers.BooleanField(source="is_taken", help_text="The caller sent or took it.")
    taken_by = serializers.IntegerField(help_text="How many players, apart from the sender.")
    won_by = serializers.IntegerField(help_text="How many of them have won the deal.")
    takers = serializers.SerializerMethodField(
        help_text=f"The latest {challenges.MOST_NAMED} of them. Empty unless `taken`."
    )

    def get_sent(self, challenge: Challenge) -> bool:
        return challenge.sender == caller_of(self.context["request"])

    @extend_schema_field(TakerSerializer(many=True))
    def get_takers(self, challenge: Any) -> object:
        named = challenge.latest_takers if challenge.is_taken else []
        return TakerSerializer(named, many=True, context=self.context).data

    def get_url(self, challenge: Challenge) -> str:
        return f"{site_address(self.context['request'])}/challenges/{challenge.id}"


def _shown(request: Request, challenge_id: str, status: int = 200) -> Response:
    challenge = challenges.find_challenge(challenge_id, challenges.with_takers(caller_of(request)))
    return Response(ChallengeSerializer(challenge, context={"request": request}).data, status)


class NewChallenge(PlayerView):
    @extend_schema(
        operation_id="create_challenge",
        request=None,
        responses={201: ChallengeSerializer, 200: ChallengeSerializer},
    )
    @idempotent(atomic=True)
    def post(self, request: Request, deal_id: str) -> Response:
        """Make a challenge of a deal that the caller has won. Repeating gives the same one."""
        challenge, created = challenges.send_challenge(self.player, public_deal(deal_id))
        return _shown(request, challenge.id, 201 if created else 200)


class OneChallenge(APIView):
    @extend_schema(operation_id="get_challenge", responses=ChallengeSerializer)
    def get(self, request: Request, challenge_id: str) -> Response:
        """A challenge, for anyone who has its link."""
        return _shown(request, challenge_id)


class ChallengeEntry(PlayerView):
    @extend_schema(operation_id="take_challenge", request=None, responses=ChallengeSerializer)
    def put(self, request: Request, challenge_id: str) -> Response:
        """Take a challenge: the caller's result of its deal is compared with the others."""
        challenges.take_challenge(self.player, challenge_id)
        return _shown(request, challenge_id)

    @extend_schema(operation_id="withdraw_from_challenge", responses={204: None})
    def delete(self, request: Request, challenge_id: str) -> Response:
        """Withdraw. If the sender does, the challenge is deleted."""
        challenges.withdraw_from(self.player, challenge_id)
        return Response(status=204)


class ChallengeBoard(APIView):
    @extend_schema(
        operation_id="get_challenge_leaderboard",
        parameters=[PageQuery],
        responses=DealBoardSerializer,
    )
    @tagged
    def get(self, request: Request, challenge_id: str) -> Response:
        """The sender and all who have taken the challenge and won."""
        challenge = challenges.find_challenge(challenge_id)
        board = challenges.challenge_board(challenge)
        return deal_board_page(request, board, challenge.deal, final=False)


@extend_schema_view(get=extend_schema(operation_id="list_my_challenges"))
class MyChallenges(PlayerList):
    """The challenges that the caller has sent or taken, newest first."""

    serializer_class = ChallengeSerializer

    def get_queryset(self) -> QuerySet[Challenge]:
        return challenges.with_takers(self.player).filter(takers__player=self.player)
