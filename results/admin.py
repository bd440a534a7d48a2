import time
from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from accounts.admin import FindsGuests
from accounts.locking import PlayerGone, locked
from api.admin import FactAdmin
from deals.models import Deal
from deals.search import deals_matching
from results.kept_weeks import recount_kept_week
from results.models import Attempt, Pardon, Result
from results.pardons import follow_pardons, recount_after_pardons
from results.record import Record
from results.totals import recount_day, recount_streak
from results.wins import forget_checkpoint

LONGEST_RECOUNT = 5.0  # seconds of a request; the background work does the rest


@admin.register(Pardon)
class PardonAdmin(admin.ModelAdmin[Pardon]):
    list_display = ["first_date", "last_date", "pardoned", "reason"]
    list_select_related = ["player"]
    autocomplete_fields = ["player"]
    ordering = ["-first_date"]

    def pardoned(self, pardon: Pardon) -> str:
        return str(pardon.player or "everyone")

    def save_model(self, request: HttpRequest, obj: Pardon, form: Any, change: bool) -> None:
        before = set(Pardon.objects.filter(pk=obj.pk).values_list("player", flat=True))
        super().save_model(request, obj, form, change)
        follow_pardons(before | {obj.player_id})

    def delete_model(self, request: HttpRequest, obj: Pardon) -> None:
        self.delete_queryset(request, Pardon.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Pardon]) -> None:
        with transaction.atomic():
            pardoned = {pardon.player_id for pardon in queryset}
            queryset.delete()
            follow_pardons(pardoned)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _after_recounting(request, super().changeform_view(request, *args, **kwargs))

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _after_recounting(request, super().delete_view(request, *args, **kwargs))

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return _after_recounting(request, super().changelist_view(request, *args, **kwargs))


@admin.register(Result)
class ResultAdmin(FindsGuests, FactAdmin):
    list_display = ["created_at", "player", "deal", "move_count", "seconds", "assisted", "hidden"]
    list_filter = ["deal__game", "assisted", "hidden"]
    list_select_related = ["player", "deal"]
    search_fields = ["player__username", "player__display_name", "^player__id", "=id"]
    ordering = ["-created_at"]
    exclude = ["standing"]
    actions = ["hide", "show"]

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        found, may_repeat = super().get_search_results(request, queryset, search_term)
        if search_term.strip():
            found |= queryset.filter(deal__in=Deal.objects.filter(deals_matching(search_term)))
        return found, may_repeat

    def has_hide_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("results.change_result")

    @admin.action(description="Hide from every board", permissions=["hide"])
    def hide(self, request: HttpRequest, results: QuerySet[Result]) -> None:
        self._set_hidden(request, results, True, "Hidden")

    @admin.action(description="Show again", permissions=["hide"])
    def show(self, request: HttpRequest, results: QuerySet[Result]) -> None:
        self._set_hidden(request, results, False, "Shown again")

    def delete_model(self, request: HttpRequest, obj: Result) -> None:
        with suppress(PlayerGone), locked(obj.player):
            obj.delete()
            forget_checkpoint(obj.player)
            # Their table would otherwise open as won, and send the win again.
            saved = Attempt.objects.filter(player=obj.player, deal=obj.deal)
            saved.update(moves="", percent=0, settled=False, version=F("version") + 1)
            _recount_after(obj, is_gone=True)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Result]) -> None:
        for result in queryset:
            self.delete_model(request, result)

    def _set_hidden(
        self, request: HttpRequest, results: QuerySet[Result], hidden: bool, done: str
    ) -> None:
        for result in results:
            with suppress(PlayerGone), locked(result.player):
                Result.objects.filter(pk=result.pk).update(hidden=hidden)
                _recount_after(result, is_gone=hidden)
                self.log_change(request, result, f"{done}.")
        self.message_user(request, f"{done}: {len(results)}.")


def _recount_after(result: Result, is_gone: bool) -> None:
    if is_gone:
        Deal.objects.filter(pk=result.deal_id, par_by=result.player).update(par_by=None)
    if day := result.deal.date:
        recount_day(result.player, day)
        recount_kept_week(result.player, day)
        recount_streak(Record(result.player, timezone.now()))


def _after_recounting(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """It takes each player's lock in turn, so it stays outside the transaction of the change."""
    if request.method == "POST" and not recount_after_pardons(time.monotonic() + LONGEST_RECOUNT):
        messages.info(request, "The streak board changes once every streak has been counted again.")
    return response
