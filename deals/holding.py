"""A race's deal, set aside for its countdown. It is as secret as it was in the reserve."""

from contextlib import suppress
from datetime import datetime

from django.utils import timezone

from common.refusals import Refusal
from deals.free_play import winnable_deal
from deals.models import Deal, Shelf
from games.difficulty import Difficulty
from games.game import Game

FAIR_SEARCH = 3.0  # seconds, with a whole lobby waiting


def hold_deal(game: Game, difficulty: Difficulty | None) -> Deal:
    """A fair one if that can be had in time, and else one that can be won."""
    with suppress(Refusal):
        return winnable_deal(game, difficulty, fair=True, shelf=Shelf.HELD, seconds=FAIR_SEARCH)
    return winnable_deal(game, difficulty, shelf=Shelf.HELD)


def release(deal: Deal, raced_until: datetime) -> None:
    Deal.objects.filter(pk=deal.pk).update(
        shelf=Shelf.FREE, secret=False, dealt_at=timezone.now(), raced_until=raced_until
    )
