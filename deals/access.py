"""How every route finds a deal."""

from django.utils import timezone

from api.problems import Problem
from deals.models import Deal


def public_deal(deal_id: str) -> Deal:
    """A secret deal is refused in the same words as one that does not exist."""
    if deal := Deal.objects.public(timezone.now()).filter(pk=deal_id).first():
        return deal
    raise Problem(404, "not_found", "There is no deal with this id.")
