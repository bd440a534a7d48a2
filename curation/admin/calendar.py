from datetime import date, datetime
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from curation.admin.deals import DealAdmin, or_refusal
from curation.admin.forms import JumpForm, PinForm
from curation.admin.log import log
from curation.dailies import (
    coming_pins,
    pin,
    pinnable,
    restore_mix,
    stock_up_for,
    swap,
    unpin,
    why_none_is_pinnable,
)
from curation.models import DailyDeal
from deals.calendar import DAY, closes_at, dates_from, has_opened, open_dates
from deals.mix import Level, lacking, level_of
from deals.models import Daily, Deal, Shelf
from games.catalog import DAILY_GAMES, GAMES
from games.game import Game

PAGE = 21 * DAY
CALENDAR = "admin:curation_dailydeal_changelist"


class Cell(NamedTuple):
    slug: str
    daily: Daily | None

    @property
    def level(self) -> Level | None:
        return level_of(self.daily.deal) if self.daily else None


class CalendarRow(NamedTuple):
    date: date
    state: str
    cells: list[Cell]

    @property
    def lacks(self) -> list[str]:
        """The levels of which a date that has all its deals has too few."""
        levels = [cell.level for cell in self.cells if cell.level]
        return list(lacking(levels)) if len(levels) == len(self.cells) else []


@admin.register(DailyDeal)
class CalendarAdmin(DealAdmin):
    shelf = Shelf.DAILY

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("<id:deal_id>/swap/", require_POST(self.swap), "change_dailydeal"),
            self.route("<id:deal_id>/unpin/", require_POST(self.unpin), "change_dailydeal"),
            self.route("pin/<slug:slug>/", self.pin, "change_dailydeal"),
            *super().get_urls(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        now = timezone.now()
        jump = JumpForm(request.GET)
        asked = jump.cleaned_data["from"] if jump.is_valid() else None
        first = min(max(asked or open_dates(now)[0], date.min + 2 * PAGE), date.max - 2 * PAGE)
        return self.page(
            request,
            "calendar",
            title="Calendar of dailies",
            games=DAILY_GAMES,
            days=_days(dates_from(first, first + PAGE - DAY), now),
            jump=jump,
            pins=coming_pins(),
            earlier=(first - PAGE).isoformat(),
            later=(first + PAGE).isoformat(),
            may_change=self.has_change_permission(request),
        )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["coming_pin"] = coming_pins().filter(deal=kwargs["obj"]).first()
        return super().render_change_form(request, context, *args, **kwargs)

    def swap(self, request: HttpRequest, deal_id: str) -> HttpResponse:
        deal = Deal.objects.with_details().filter(pk=deal_id).first()
        if not (deal and deal.date):
            messages.error(request, "That deal is no longer a daily.")
            return redirect(CALENDAR)
        stock_up_for(deal.date, deal.rules)  # it may solve, so it stays outside the transaction
        with or_refusal(request):
            log(request, [swap(deal.date, deal.rules)], f"Swapped in for {deal.id} on {deal.date}.")
            messages.success(request, f"{deal.date} has another deal of {deal.rules.name}.")
        return _back_to(request, deal.date)

    def unpin(self, request: HttpRequest, deal_id: str) -> HttpResponse:
        deal = Deal.objects.with_details().filter(pk=deal_id).first()
        if not (deal and (day := deal.pinned_to)):
            messages.warning(request, "That deal is no longer pinned.")
            return redirect(CALENDAR)
        with or_refusal(request):
            unpin(deal, day)
            log(request, [deal], f"Unpinned from {day}.")
            messages.success(request, f"{deal} is a candidate again.")
        return _back_to(request, day, unpinned=deal.rules)

    def pin(self, request: HttpRequest, slug: str) -> HttpResponse:
        if slug not in GAMES:
            raise Http404
        sent = request.POST if request.method == "POST" else None
        form = PinForm(slug, sent, initial=request.GET.dict())
        warnings = form.unheeded_warnings() if form.is_valid() else []
        if form.is_valid() and not warnings and _pin(request, **form.cleaned_data):
            return _back_to(request, form.cleaned_data["date"])
        if done := form.already_pinned():
            messages.success(request, f"{done.deal} is the daily of {done.date}.")
            return _back_to(request, done.date)
        title, verb = f"Pin a deal of {GAMES[slug].name}", "Pin anyway" if warnings else "Pin"
        if not (GAMES[slug].daily and pinnable(slug).exists()):
            why = why_none_is_pinnable(GAMES[slug])
            return self.page(request, "nothing_to_pin", title=title, game=GAMES[slug], why=why)
        return self.page(request, "form", title=title, form=form, warnings=warnings, verb=verb)


def _pin(request: HttpRequest, deal: Deal, date: date) -> bool:
    with or_refusal(request):
        pin(deal, date)
        log(request, [deal], f"Pinned to {date}.")
        messages.success(request, f"{deal} is the daily of {date}.")
        return True
    return False


def _back_to(request: HttpRequest, day: date, unpinned: Game | None = None) -> HttpResponse:
    """It may solve to restore the mix, so it stays outside the transaction of the change."""
    if not restore_mix(day, unpinned):
        messages.warning(request, f"Some games of {day} are still being dealt again, for its mix.")
    return redirect(reverse(CALENDAR, query={"from": day.isoformat()}))


def _days(dates: list[date], now: datetime) -> list[CalendarRow]:
    dailies = Daily.objects.filter(date__in=dates).select_related("deal")
    scheduled = {(daily.date, daily.game): daily for daily in dailies}
    slugs = [game.slug for game in DAILY_GAMES]
    cells = {day: [Cell(slug, scheduled.get((day, slug))) for slug in slugs] for day in dates}
    return [CalendarRow(day, _state(day, now), cells[day]) for day in dates]


def _state(day: date, now: datetime) -> str:
    if not has_opened(day, now):
        return "coming"
    return "open" if now < closes_at(day) else "closed"
