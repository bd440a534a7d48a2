from collections.abc import Iterable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, DELETION
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.views.decorators.http import require_POST

from curation.admin.deals import FAIRNESS_COLUMNS, FAIRNESS_FILTERS, DealAdmin, or_refusal
from curation.admin.forms import BatchForm, CandidateForm
from curation.admin.log import log
from curation.candidates import add_candidate, candidates, discard
from curation.dailies import obstacle_to_pinning
from curation.fairness import untried
from curation.models import UNFINISHED, Batch, Candidate
from deals.models import Deal, Shelf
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

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("generate/", self.generate, "add_candidate"),
            self.route("stop/<int:batch_id>/", require_POST(self.stop), "add_candidate"),
            self.route("<id:deal_id>/publish/", require_POST(self.publish), "add_numbereddeal"),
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
        return super().changelist_view(request, progress)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        deal = kwargs["obj"]
        context |= {"obstacle": obstacle_to(deal), "may_pin": not obstacle_to_pinning(deal)}
        context |= {"is_untried": untried().filter(pk=deal.pk).exists()}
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
        form = BatchForm(request.POST if request.method == "POST" else None)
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
        self.publish_selected(request, [deal := get_object_or_404(Deal, pk=deal_id)])
        if deal.number:
            return redirect("admin:curation_numbereddeal_change", deal.pk)
        return redirect(LIST)

    @admin.action(description="Publish under the next numbers", permissions=["publish"])
    def publish_selected(self, request: HttpRequest, deals: Iterable[Deal]) -> None:
        for deal in deals:
            with or_refusal(request):
                publish(deal)
                log(request, [deal], "Published.")
                messages.success(request, f"{deal} is published.")

    @admin.action(description="Discard", permissions=["discard"])
    def discard_selected(self, request: HttpRequest, deals: QuerySet[Deal]) -> None:
        with transaction.atomic():
            log(request, deals, "Discarded.", DELETION)
            for deal in deals:
                discard(deal)
        messages.success(request, f"Discarded: {len(deals)}.")
