"""What the pages of all deals share: the table with its solution, the figures and the export."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.auth.decorators import permission_required
from django.db import transaction
from django.db.models import QuerySet
from django.forms import Script
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from curation.admin.following import follow_deal
from curation.playtest import playtest_of
from curation.rows import row_of
from curation.sheets import write_csv, write_json_lines
from deals.models import Deal, Shelf, Unchangeable
from deals.search import deals_matching
from games.engine import trail
from games.view import VisiblePiles, visible_piles

FORMATS = {"csv": (write_csv, "text/csv"), "jsonl": (write_json_lines, "application/jsonl")}


class ChanceFilter(admin.SimpleListFilter):
    title = parameter_name = "chance"
    BANDS = {f"{low}-{low + 25}": (low / 100, (low + 25) / 100) for low in range(0, 100, 25)}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, f"{low:.0%} to {high:.0%}") for name, (low, high) in self.BANDS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Deal]) -> QuerySet[Deal]:
        band = self.BANDS.get(self.value() or "")
        return queryset.filter(chance__range=band) if band else queryset


FAIRNESS_COLUMNS = ("fair", "careful_chance")
FAIRNESS_FILTERS = ("fair", ChanceFilter)


@admin.register(Deal)
class DealAdmin(admin.ModelAdmin[Any]):
    """Every deal, for an admin who has to look one up. Only its note can be edited."""

    shelf: Shelf | None = None
    change_form_template = "curation/deal.html"
    list_display = [
        "__str__",
        "shelf",
        "verdict",
        "difficulty",
        *FAIRNESS_COLUMNS,
        "par",
        "created_at",
    ]
    list_filter = ["game", "shelf", "difficulty", *FAIRNESS_FILTERS]
    search_fields = ["note"]  # any field shows the box
    search_help_text = "A game, with or without a number, or a seed, a deck, an id or a note."
    ordering = ["-created_at"]
    readonly_fields = [
        "verdict",
        "difficulty",
        *FAIRNESS_COLUMNS,
        "par",
        "par_proven",
        "quick",
        "seed",
        "deck",
        "line",
    ]
    fields = [*readonly_fields, "note"]

    class Media:
        css = {"all": ["css/cards.css", "css/board.css", "curation/curation.css"]}
        js = [Script("curation/once.js", type="module")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Deal]:
        deals = super().get_queryset(request).select_related("daily")
        return deals.filter(shelf=self.shelf) if self.shelf else deals

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Deal], search_term: str
    ) -> tuple[QuerySet[Deal], bool]:
        found = queryset.filter(deals_matching(search_term)) if search_term.strip() else queryset
        return found, False

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        elsewhere = follow_deal(self, request, object_id)
        return elsewhere or super().change_view(request, object_id, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Deal, form: Any, change: bool) -> None:
        """Only the edited fields, since the solver may be writing the others."""
        obj.save(update_fields=form.changed_data)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        deal = kwargs["obj"]
        context |= {
            "title": str(deal),
            "subtitle": f"The daily of {deal.date}" if deal.date else None,
            "solution": _solution(deal),
            "figures": playtest_of(deal),
            "history": LogEntry.objects.filter(object_id=deal.pk).select_related("user"),
        }
        return super().render_change_form(request, context | when_polled(request), *args, **kwargs)

    @admin.display(ordering="winnable")
    def verdict(self, deal: Deal) -> str:
        if deal.waiting and not deal.winnable:
            return "waiting for the solver"
        return {True: "winnable", False: "unwinnable", None: "undecided"}[deal.winnable]

    @admin.display(description="quick wins", ordering="quick_wins")
    def quick(self, deal: Deal) -> str | None:
        return None if deal.quick_wins is None else f"{deal.quick_wins:.1%}"

    @admin.display(description="chance", ordering="chance")
    def careful_chance(self, deal: Deal) -> str | None:
        return None if deal.chance is None else f"{deal.chance:.1%}"

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, deals: QuerySet[Deal]) -> HttpResponse:
        return download(deals, "csv")

    @admin.action(description="Export as JSON Lines", permissions=["view"])
    def export_json_lines(self, request: HttpRequest, deals: QuerySet[Deal]) -> HttpResponse:
        return download(deals, "jsonl")

    def route(
        self, pattern: str, view: Callable[..., HttpResponseBase], *rights: str
    ) -> URLPattern:
        """One more page, named after its view, for those who hold all of these rights."""
        guard = permission_required([f"curation.{right}" for right in rights], raise_exception=True)
        return path(
            pattern, self.admin_site.admin_view(guard(view)), name=f"curation_{view.__name__}"
        )

    def page(self, request: HttpRequest, template: str, **context: Any) -> TemplateResponse:
        shared = self.admin_site.each_context(request) | {"opts": self.opts, "media": self.media}
        return TemplateResponse(request, f"curation/{template}.html", shared | context)


@contextmanager
def or_refusal(request: HttpRequest) -> Iterator[None]:
    """A change and its log entry are stored together, or the page says why neither is."""
    try:
        with transaction.atomic():
            yield
    except Unchangeable as refusal:
        messages.error(request, str(refusal))


def when_polled(request: HttpRequest) -> dict[str, Any]:
    """A page that refreshes itself must not use up a message meant for another."""
    return {"messages": []} if "X-Refresh" in request.headers else {}


def download(deals: QuerySet[Deal], extension: str) -> HttpResponse:
    write, media_type = FORMATS[extension]
    in_order = deals.select_related("daily").order_by("game", "-shelf", "number", "deck")
    return HttpResponse(
        write(
            row_of(deal) | {"pinned": deal.pinned_to and str(deal.pinned_to)} for deal in in_order
        ),
        content_type=f"{media_type}; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="deals.{extension}"'},
    )


def _solution(deal: Deal) -> dict[str, object]:
    """As JSON for the viewer. Each frame holds the piles that its move changes."""
    tables: list[VisiblePiles] = [
        {},
        *map(visible_piles, trail(deal.rules, deal.opening, deal.line)),
    ]
    return {
        "deck": deal.rules.deck.name,
        "slots": [slot._asdict() for slot in deal.rules.slots()],
        "moves": deal.line.split(),
        "frames": [
            {name: pile for name, pile in after.items() if pile != before.get(name)}
            for before, after in pairwise(tables)
        ],
    }
