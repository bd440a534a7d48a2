"""Exporting every curated deal, and importing a file in two steps: preview, then confirm."""

from base64 import b64decode, b64encode
from hashlib import sha256

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.views.decorators.http import require_POST

from curation.admin.deals import FORMATS, DealAdmin, download, or_refusal
from curation.admin.forms import UploadForm
from curation.admin.log import log
from curation.fairness import check_claims
from curation.importing import Step, Verdict, carry_out, claims, plan, tally, unknown_columns
from curation.sheets import LIMITS, BadFile, Row, read_rows
from deals.models import Deal, Shelf

RIGHTS = ("add_candidate", "add_numbereddeal", "change_numbereddeal")
PREVIEWED = "previewed_import"
MOST_TOLD = 10


class TransferPages(DealAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route(
                "export.<slug:extension>", self.export, "view_numbereddeal", "view_candidate"
            ),
            self.route("import/", self.upload, *RIGHTS),
            self.route("import/confirm/", require_POST(self.confirm), *RIGHTS),
            *super().get_urls(),
        ]

    def export(self, request: HttpRequest, extension: str) -> HttpResponse:
        if extension not in FORMATS:
            raise Http404
        curated = Q(shelf__in=[Shelf.NUMBERED, Shelf.CANDIDATE])
        if any(request.user.has_perm(f"curation.{may}_dailydeal") for may in ("view", "change")):
            curated |= Q(daily__pinned=True)
        return download(Deal.objects.filter(curated), extension)

    def confirm(self, request: HttpRequest) -> HttpResponse:
        content = b64decode(request.session.get(PREVIEWED, ""))
        if sha256(content).hexdigest() != request.POST.get("digest"):
            return self._ask_for_file(request, "That preview is out of date. Send the file again.")
        steps = _plan(request, read_rows(content))
        if not _import(request, steps):
            return self._ask_for_file(request)
        _tell_what_is_left_out(request, steps)
        for deal in check_claims(claims(steps)):  # it plays, so it stays outside the transaction
            outcome = "wins it, so it is fair" if deal.fair else "loses it, so it is not fair"
            messages.warning(
                request, f"The file is wrong about {deal}: the careful player {outcome}."
            )
        return redirect("admin:curation_numbereddeal_changelist")

    def upload(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return self._ask_for_file(request)
        if not (file := request.FILES.get("file")):
            return self._ask_for_file(request, "Choose a file.")
        content = file.read()
        try:
            rows = read_rows(content)
        except BadFile as fault:
            return self._ask_for_file(request, str(fault))
        steps = _plan(request, rows)
        bad = [step for step in steps if step.verdict is Verdict.BAD]
        if not bad:
            request.session[PREVIEWED] = b64encode(content).decode()
        return self.page(
            request,
            "preview",
            title=f"Preview of {file.name}",
            tally=tally(steps),
            bad=bad,
            new=[step for step in steps if step.verdict is Verdict.NEW],
            changed=[step for step in steps if step.verdict is Verdict.CHANGED],
            left_out=[step for step in steps if step.left_out],
            warned=[step for step in steps if step.warnings],
            ignored=unknown_columns(rows),
            digest=sha256(content).hexdigest(),
        )

    def _ask_for_file(self, request: HttpRequest, fault: str = "") -> HttpResponse:
        about = f"CSV or JSON Lines, with the columns of an export. {LIMITS}"
        page = self.page(
            request, "form", title="Import", form=UploadForm(), verb="Preview", help=about
        )
        if fault:
            messages.error(request, fault)
            page.status_code = 400
        return page


def _plan(request: HttpRequest, rows: list[Row]) -> list[Step]:
    return plan(rows, may_pin=request.user.has_perm("curation.change_dailydeal"))


def _tell_what_is_left_out(request: HttpRequest, steps: list[Step]) -> None:
    """Again, since the deals may have changed after the preview."""
    edits = [(step.row.number, edit) for step in steps for edit in step.left_out]
    for number, edit in edits[:MOST_TOLD]:
        messages.warning(request, f"Row {number}: {edit.column} is left out: {edit.obstacle}.")
    if more := len(edits[MOST_TOLD:]):
        messages.warning(request, f"Left out as well: {more}. Preview the file again to see them.")


def _import(request: HttpRequest, steps: list[Step]) -> bool:
    with or_refusal(request):
        carry_out(steps)
        log(request, (step.deal for step in steps if step.deal and not step.stored), "Imported.")
        for step in steps:
            if (deal := step.stored or step.deal) and step.edits:
                log(request, [deal], f"Imported: {'; '.join(map(str, step.edits))}.")
        del request.session[PREVIEWED]
        messages.success(request, f"Imported: {tally(steps)}.")
        return True
    return False
