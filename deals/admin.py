from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from api.admin import FactAdmin
from deals.calendar import closes_at, has_opened
from deals.models import Daily, Deal, Unchangeable
from deals.schedule import deal_again


@admin.register(Deal)
class DealAdmin(FactAdmin):
    list_display = ["id", "game", "date", "winnable", "par", "par_proven", "in_reserve"]
    list_filter = ["game", "in_reserve", "winnable"]
    list_select_related = ["daily"]
    search_fields = ["=id", "=seed"]
    ordering = ["-created_at"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Daily)
class DailyAdmin(FactAdmin):
    list_display = ["date", "game", "state", "deal__par", "deal__par_proven"]
    list_filter = ["game"]
    list_select_related = ["deal"]
    date_hierarchy = "date"
    ordering = ["-date", "game"]
    actions = ["deal_again"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_swap_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("deals.change_daily")

    def state(self, daily: Daily) -> str:
        now = timezone.now()
        if not has_opened(daily.date, now):
            return "coming"
        return "open" if now < closes_at(daily.date) else "closed"

    @admin.action(description="Swap for other deals", permissions=["swap"])
    def deal_again(self, request: HttpRequest, dailies: QuerySet[Daily]) -> None:
        for daily in dailies:
            try:
                deal_again(daily)
            except Unchangeable as refusal:
                self.message_user(request, str(refusal), messages.ERROR)
            else:
                self.log_change(request, daily, "Swapped the deal.")
                self.message_user(request, f"{daily} has a new deal.", messages.SUCCESS)
