from collections import Counter
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.access import caller_of
from api.addresses import address_asked
from api.etags import tagged
from api.fields import Schema
from api.parsing import shown, validated
from clubs.membership import club_for
from deals.access import public_deal
from deals.api.daily import DATE, ZoneQuery, read_date, zone_of
from deals.calendar import closes_at
from deals.models import Deal
from deals.schedule import refuse_unopened
from results.api.board_shapes import (
    DayBoardSerializer,
    DealBoardSerializer,
    StreakBoardSerializer,
)
from results.boards import Board, Entry, day_board, deal_board, streak_board
from results.models import MORE_THAN_ANY_MOVES, Result
from results.totals import ranked_by_move_count_until, recount_stale_streaks

DEEPEST_OFFSET = 10_000


class PageQuery(Schema):
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)
    offset = serializers.IntegerField(min_value=0, max_value=DEEPEST_OFFSET, default=0)


class BoardQuery(PageQuery):
    club = serializers.CharField(
        required=False, max_length=64, help_text="Only this club of yours."
    )


def board_page(
    request: Request, board: Board[Entry], shape: type[Schema], **more: object
) -> Response:
    query, caller = validated(PageQuery, request.query_params), caller_of(request)
    limit, following = query["limit"], query["offset"] + query["limit"]
    rows = board.page(query["offset"], limit + 1, caller)
    link = replace_query_param(address_asked(request), "offset", following)
    page = {
        "results": rows[:limit],
        "next": link if rows[limit:] and following <= DEEPEST_OFFSET else None,
        "players": board.size,
        "me": caller and board.row_of(caller),
    }
    return Response(shown(shape, page | more))


def deal_board_page(request: Request, board: Board[Result], deal: Deal, final: bool) -> Response:
    players = Counter[int]()
    for band, count in board.census.items():
        players[band % MORE_THAN_ANY_MOVES] += count
    spread = [{"move_count": moves, "players": players[moves]} for moves in sorted(players)]
    facts = {"spread": spread, "final": final, "sealed": deal.is_sealed(timezone.now())}
    return board_page(request, board, DealBoardSerializer, **facts)


def _club_members(request: Request) -> QuerySet[Any] | None:
    if not (club_id := validated(BoardQuery, request.query_params).get("club")):
        return None
    if not (caller := caller_of(request)):
        raise NotAuthenticated
    return club_for(caller, club_id).memberships.values("player")


class DealBoard(APIView):
    @extend_schema(
        operation_id="get_leaderboard", parameters=[BoardQuery], responses=DealBoardSerializer
    )
    @tagged
    def get(self, request: Request, deal_id: str) -> Response:
        """A deal's board: unassisted first, then fewer moves, then fewer seconds."""
        deal = public_deal(deal_id)
        final = not deal.has_open_board(timezone.now())
        return deal_board_page(request, deal_board(deal, _club_members(request)), deal, final)


class DayBoard(APIView):
    @extend_schema(
        operation_id="get_day_leaderboard",
        parameters=[DATE, ZoneQuery, BoardQuery],
        responses=DayBoardSerializer,
    )
    @tagged
    def get(self, request: Request, date: str) -> Response:
        """A date's board: more wins, then fewer assisted, fewer moves over par, fewer seconds."""
        now = timezone.now()
        refuse_unopened(day := read_date(date, zone_of(request), now), now)
        board = day_board(day, _club_members(request))
        final = now >= closes_at(day)
        facts = {"final": final, "by_move_count": final and day <= ranked_by_move_count_until()}
        return board_page(request, board, DayBoardSerializer, date=day, **facts)


class StreakBoard(APIView):
    @extend_schema(
        operation_id="get_streak_leaderboard",
        parameters=[BoardQuery],
        responses=StreakBoardSerializer,
    )
    @tagged
    def get(self, request: Request) -> Response:
        """The longest streaks that are still running."""
        recount_stale_streaks(timezone.now(), most=3)  # the background work does the rest
        return board_page(request, streak_board(_club_members(request)), StreakBoardSerializer)
