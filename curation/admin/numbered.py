from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from curation.admin.deals import FAIRNESS_COLUMNS, FAIRNESS_FILTERS
from curation.admin.log import log
from curation.admin.transfer import TransferPages
from curation.models import NumberedDeal
from curation.playtest import with_player_counts
from deals.models import Deal, Shelf


@admin.register(NumberedDeal)
class NumberedDealAdmin(TransferPages):
    shelf = Shelf.NUMBERED
    change_list_template = "curation/numbered.html"
    list_display = [
        *("__str__", "difficulty", *FAIRNESS_COLUMNS, "par", "quick"),
        *("players", "won", "listed", "note"),
    ]
    list_filter = ["game", "difficulty", *FAIRNESS_FILTERS, "retired"]
    ordering = ["game", "number"]
    fields = [*TransferPages.readonly_fields, "note", "retired"]
    actions = ["retire", "restore", "export_csv", "export_json_lines"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        return with_player_counts(super().get_queryset(request))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Numbered deals"})

    @admin.display(ordering="players")
    def players(self, deal: Any) -> int:
        return int(deal.players)

    @admin.display(description="won by", ordering="wins")
    def won(self, deal: Any) -> str | None:
        return f"{deal.wins} ({deal.wins / deal.players:.0%})" if deal.players else None

    @admin.display(boolean=True, ordering="-retired")
    def listed(self, deal: Deal) -> bool:
        return not deal.retired

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, deals: QuerySet[Deal]) -> None:
        _set_retired(request, deals, True, "Retired")

    @admin.action(description="List again", permissions=["change"])
    def restore(self, request: HttpRequest, deals: QuerySet[Deal]) -> None:
        _set_retired(request, deals, False, "Listed again")


@transaction.atomic
def _set_retired(request: HttpRequest, deals: QuerySet[Deal], retired: bool, done: str) -> None:
    changing = deals.exclude(retired=retired)
    log(request, changing, f"{done}.")
    messages.success(request, f"{done}: {changing.update(retired=retired)}.")
