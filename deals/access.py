"""How every route finds a deal."""

from django.core.cache import cache
from django.utils import timezone
from django.utils.translation import gettext as _

from common.prepared import Blank, Prepared
from common.refusals import Refusal
from deals.calendar import FIRST_ZONE, today
from deals.models import Deal, opening_of
from games.catalog import GAMES
from games.game import Game
from games.table import Position

KEPT_SECONDS = 60

_PUBLIC_DEAL = Prepared(Deal.objects.public_on(Blank("last_opened")).filter(pk=Blank("id")))


def public_deal(deal_id: str) -> Deal:
    """A secret deal is refused in the same words as one that does not exist."""
    if deal := _PUBLIC_DEAL.one(id=deal_id, last_opened=today(FIRST_ZONE, timezone.now())):
        return deal
    raise Refusal("not_found", _("There is no deal with this id."))


def public_opening(deal_id: str) -> tuple[Game, Position]:
    """Mostly without the database: no deck changes, and no public deal turns secret."""
    if not (facts := cache.get(key := f"deck:{deal_id}")):
        deal = public_deal(deal_id)
        cache.set(key, facts := (deal.game, deal.deck), KEPT_SECONDS)
    return GAMES[facts[0]], opening_of(*facts)
