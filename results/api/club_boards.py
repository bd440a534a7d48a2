"""A club's days and weeks. They are here since clubs know nothing of results."""

from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.api.access import PlayerView
from api.addresses import address_asked, site_address
from api.etags import tagged
from api.fields import Schema
from api.parsing import shown, validated
from clubs.membership import club_for
from deals.api.daily import DATE, ZoneQuery, read_date, zone_of
from deals.calendar import today
from deals.schedule import refuse_unopened
from results.api.club_shapes import (
    ClubDaySerializer,
    ClubmatesSerializer,
    PastWeeksSerializer,
    WeekSerializer,
)
from results.club_days import club_day, clubmates_day
from results.sharing import week_text
from results.weeks import WEEK, club_weeks, first_monday, monday_of

WEEKS_TO_A_PAGE = 6


class WeekQuery(Schema):
    week = serializers.DateField(required=False, help_text="Any date in it. By default, today.")

    def validate_week(self, day: date) -> date:
        if not 2000 <= day.year <= 9000:
            raise serializers.ValidationError(_("No week with this date has dailies."))
        return day


class PastWeeksQuery(WeekQuery):
    week = serializers.DateField(required=False, help_text="Only those before this date's week.")


def opened_date(request: Request, text: str) -> date:
    now = timezone.now()
    refuse_unopened(day := read_date(text, zone_of(request), now), now)
    return day


class ClubDay(PlayerView):
    @extend_schema(
        operation_id="get_club_day", parameters=[DATE, ZoneQuery], responses=ClubDaySerializer
    )
    @tagged
    def get(self, request: Request, club_id: str, date: str) -> Response:
        """Every member's wins of a date's dailies, game by game."""
        club, day = club_for(self.player, club_id), opened_date(request, date)
        page = {"results": club_day(club, day, self.player), "next": None, "date": day}
        return Response(shown(ClubDaySerializer, page))


class Clubmates(PlayerView):
    @extend_schema(
        operation_id="get_clubmates", parameters=[DATE, ZoneQuery], responses=ClubmatesSerializer
    )
    @tagged
    def get(self, request: Request, date: str) -> Response:
        """In brief, what the others in all the caller's clubs have won of a date's dailies."""
        day = clubmates_day(self.player, opened_date(request, date))
        return Response(shown(ClubmatesSerializer, day))


class WeeklyStandings(PlayerView):
    @extend_schema(operation_id="get_standings", parameters=[WeekQuery], responses=WeekSerializer)
    @tagged
    def get(self, request: Request, club_id: str) -> Response:
        """A club's week of dailies: more wins, then fewer assisted, fewer moves over par."""
        club, now = club_for(self.player, club_id), timezone.now()
        day = validated(WeekQuery, request.query_params).get("week") or today(self.player.zone, now)
        [week] = club_weeks(club, [monday_of(day)], self.player, now)
        share = week_text(club.name, week, site_address(request))
        more = {"next": None, "sunday": week.sunday, "share": share}
        return Response(shown(WeekSerializer, week._asdict() | more))


class PastWeeks(PlayerView):
    @extend_schema(
        operation_id="list_past_weeks", parameters=[PastWeeksQuery], responses=PastWeeksSerializer
    )
    @tagged
    def get(self, request: Request, club_id: str) -> Response:
        """The winners of the weeks that have ended, the latest first."""
        club, now = club_for(self.player, club_id), timezone.now()
        current = today(self.player.zone, now)
        asked = validated(PastWeeksQuery, request.query_params).get("week", current)
        end = monday_of(min(asked, current))
        count = (end - first_monday(club)) // WEEK
        mondays = [end - (back + 1) * WEEK for back in range(min(count, WEEKS_TO_A_PAGE))]
        following = None
        if count > WEEKS_TO_A_PAGE:
            following = replace_query_param(address_asked(request), "week", str(mondays[-1]))
        page = {"results": club_weeks(club, mondays, self.player, now), "next": following}
        return Response(shown(PastWeeksSerializer, page))
