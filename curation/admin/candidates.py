from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, DELETION
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.views.decorators.http import require_POST

from curation.admin.deals import (
    FAIRNESS_COLUMNS,
    FAIRNESS_FILTERS,
    DealAdmin,
    or_refusal,
    when_polled,
)
from curation.admin.forms import BatchForm, CandidateForm
from curation.admin.log import log
from curation.candidates import add_candidate, candidates, discard
from curation.dailies import obstacle_to_pinning
from curation.fairness import untried
from curation.models import UNFINISHED, Batch, Candidate
from deals.models import Deal, Shelf, Unchangeable
from deals.numbered import obstacle_to, publish

LIST = "admin:curation_candidate_changelist"


@admin.register(Candidate)
class CandidateAdmin(DealAdmin):
    shelf = Shelf.CANDIDATE
    change_list_template = "curation/candidates.html"
    list_display = [
        *("__str__", "verdict", "difficulty", *FAIRNESS_COLUMNS),
        *("par", "par_proven", "quick", "note"),
    ]
    list_filter = ["game", "difficulty", "winnable", *FAIRNESS_FILTERS]
    actions = ["publish_selected", "export_csv", "export_json_lines", "discard_selected"]
    # Else Django hides the actions of a list that it counted as empty, though the solver may add
    # a row before the list is read. Its own script then fails on the page.
    show_full_result_count = False

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("generate/", self.generate, "add_candidate"),
            self.route("stop/<int:batch_id>/", require_POST(self.stop), "add_candidate"),
            self.route("<id:deal_id>/publish/", require_POST(self.publish), "add_numbereddeal"),
            self.route("discard/", require_POST(self.discard), "delete_candidate"),
            *super().get_urls(),
        ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("curation.add_candidate")

    def has_publish_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("curation.add_numbereddeal")

    def has_discard_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("curation.delete_candidate")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        progress = {
            "title": "Candidates",
            "batches": Batch.objects.filter(UNFINISHED).order_by("created_at"),
            "waiting": (
                candidates().filter(waiting=True).count()
                + untried().filter(shelf=self.shelf).count()
            ),
        }
        return super().changelist_view(request, progress | when_polled(request))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        deal = kwargs["obj"]
        context |= {
            "obstacle": obstacle_to(deal),
            "obstacle_to_pinning": obstacle_to_pinning(deal),
            "is_untried": untried().filter(pk=deal.pk).exists(),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = CandidateForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            with or_refusal(request):
                deal = add_candidate(**form.cleaned_data)
                log(request, [deal], "Added as a candidate.", ADDITION)
                return redirect("admin:curation_candidate_change", deal.pk)
        return self.page(request, "form", title="Add a candidate", form=form, verb="Add")

    def generate(self, request: HttpRequest) -> HttpResponse:
        form = BatchForm(
            request.POST if request.method == "POST" else None, initial=request.GET.dict()
        )
        if not form.is_valid():
            title = "Generate candidates"
            return self.page(request, "form", title=title, form=form, verb="Generate")
        with transaction.atomic():
            log(request, [form.save()], "Asked for candidates.", ADDITION)
        return redirect(LIST)

    def stop(self, request: HttpRequest, batch_id: int) -> HttpResponse:
        with transaction.atomic():
            if batch := Batch.objects.filter(pk=batch_id).first():
                log(request, [batch], f"Stopped after {batch.made}.", DELETION)
                batch.delete()
        return redirect(LIST)

    def publish(self, request: HttpRequest, deal_id: str) -> HttpResponse:
        self.publish_selected(request, Deal.objects.filter(pk=deal_id))
        return redirect("admin:curation_candidate_change", deal_id)  # which leads to where it is

    @admin.action(description="Publish under the next numbers", permissions=["publish"])
    def publish_selected(self, request: HttpRequest, deals: Iterable[Deal]) -> None:
        """One that has just been published, as by the first of two clicks, is no failure."""
        for chosen in deals:
            with or_refusal(request):
                if not (deal := Deal.objects.select_for_update().filter(pk=chosen.pk).first()):
                    raise Unchangeable(f"{chosen} has just been discarded.")
                if not deal.number:
                    publish(deal)
                    log(request, [deal], "Published.")
                messages.success(request, f"{deal} is published.")

    @admin.action(description="Discard", permissions=["discard"])
    def discard_selected(self, request: HttpRequest, deals: QuerySet[Deal]) -> HttpResponse:
        """The question names each deal, so that none made in the meantime goes with them."""
        return self.page(request, "discard", title="Discard these candidates?", deals=deals)

    def discard(self, request: HttpRequest) -> HttpResponse:
        chosen = request.POST.get("deals", "").split()
        with transaction.atomic():
            deals = list(candidates().select_for_update().filter(pk__in=chosen))
            log(request, deals, "Discarded.", DELETION)
            for deal in deals:
                discard(deal)
        if deals:
            messages.success(request, f"Discarded: {len(deals)}.")
        if gone := len(chosen) - len(deals):
            messages.warning(request, f"No longer among the candidates, so left alone: {gone}.")
        return redirect(LIST)
