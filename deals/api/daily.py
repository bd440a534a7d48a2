from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.access import caller_of
from accounts.api.serializers import ZoneField
from api.fields import LocalTimeField, Schema
from api.parsing import validated
from common.refusals import Refusal
from deals.api.deals import DealSerializer
from deals.calendar import closes_at, next_midnight, today
from deals.schedule import dailies
from games.catalog import find_game
from games.language import name_of

DATE = OpenApiParameter("date", str, "path", description="YYYY-MM-DD, or `today`.")


class ZoneQuery(Schema):
    tz = ZoneField(required=False, help_text="Whose today. By default the player's, else UTC.")


class DaySerializer(Schema):
    date = serializers.DateField()
    next_at = LocalTimeField(help_text="The coming midnight in the zone, when today changes.")
    closes_at = serializers.DateTimeField(help_text="When this date's solutions are unsealed.")
    deals = DealSerializer(many=True)


class Day(APIView):
    @extend_schema(operation_id="get_day", parameters=[DATE, ZoneQuery], responses=DaySerializer)
    def get(self, request: Request, date: str) -> Response:
        """The deals of any date that has opened."""
        return day_response(request, date)


class DailyDeal(APIView):
    @extend_schema(operation_id="get_daily", parameters=[DATE, ZoneQuery], responses=DealSerializer)
    def get(self, request: Request, date: str, slug: str) -> Response:
        """One game's deal on a date."""
        game, now = find_game(slug), timezone.now()
        if not game.daily:
            raise Refusal("not_found", _("{game} has no daily deals.").format(game=name_of(game)))
        [deal] = dailies(read_date(date, zone_of(request), now), now, [game])
        return Response(DealSerializer(deal).data)


def day_response(request: Request, text: str) -> Response:
    zone, now = zone_of(request), timezone.now()
    day = read_date(text, zone, now)
    deals = dailies(day, now)
    times = {"next_at": next_midnight(zone, now), "closes_at": closes_at(day)}
    return Response(DaySerializer({"date": day, "deals": deals, **times}).data)


def zone_of(request: Request) -> ZoneInfo:
    if name := validated(ZoneQuery, request.query_params).get("tz"):
        return ZoneInfo(name)
    return caller.zone if (caller := caller_of(request)) else ZoneInfo("UTC")


def read_date(text: str, zone: ZoneInfo, now: datetime) -> date:
    try:
        return today(zone, now) if text == "today" else date.fromisoformat(text)
    except ValueError:
        detail = _("{text} is not a date. Write YYYY-MM-DD, or today.").format(text=repr(text[:40]))
        raise Refusal("not_found", detail) from None
