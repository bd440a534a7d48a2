"""Links outlive a deal's place: a candidate is published, a daily is swapped out.

The log's links also lead to the page of every deal, which curators may not open.
"""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from curation.models import Candidate, DailyDeal, NumberedDeal
from deals.models import Deal


def follow_deal(asked: Any, request: HttpRequest, deal_id: str) -> HttpResponse | None:
    """Lead from the `asked` admin to the one that has the deal now. None if it needs no other."""
    admins = map(asked.admin_site.get_model_admin, (Candidate, NumberedDeal, DailyDeal, Deal))
    allowed = [one for one in admins if one.has_view_or_change_permission(request)]
    deal = Deal.objects.filter(pk=deal_id).first()
    homes = [one for one in allowed if deal and one.shelf in (deal.shelf, None)]
    if asked in homes or not allowed:
        return None
    if not homes:
        messages.warning(request, "That deal is gone, or is no longer one that you curate.")
        return redirect("admin:index")
    if request.method == "POST":
        messages.error(request, f"Nothing was saved, because {deal} has moved here meanwhile.")
    return redirect(f"admin:{homes[0].opts.app_label}_{homes[0].opts.model_name}_change", deal_id)
