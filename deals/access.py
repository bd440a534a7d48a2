"""How every route finds a deal."""

from django.core.cache import cache
from django.utils import timezone

from common.lookups import the_one
from common.refusals import Refusal
from deals.models import Deal, opening_of
from games.catalog import GAMES
from games.game import Game
from games.table import Position

KEPT_SECONDS = 60


def public_deal(deal_id: str) -> Deal:
    """A secret deal is refused in the same words as one that does not exist."""
    if deal := the_one(Deal.objects.public(timezone.now()).filter(pk=deal_id)):
        return deal
    raise Refusal("not_found", "There is no deal with this id.")


def public_opening(deal_id: str) -> tuple[Game, Position]:
    """Mostly without the database: no deck changes, and no public deal turns secret."""
    if not (facts := cache.get(key := f"deck:{deal_id}")):
        deal = public_deal(deal_id)
        cache.set(key, facts := (deal.game, deal.deck), KEPT_SECONDS)
    return GAMES[facts[0]], opening_of(*facts)
