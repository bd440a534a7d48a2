"""The reserve: winnable deals of each difficulty, solved ahead of need, that nobody has seen."""

import time
from collections import Counter
from collections.abc import Collection

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from deals.models import Deal, Shelf
from deals.solving import ANY_DIFFICULTY, solved_deal
from games.appraisal import Effort
from games.difficulty import Difficulty
from games.game import Game
from games.shuffle import random_seed


def reserve_of(game: Game) -> QuerySet[Deal]:
    return Deal.objects.filter(shelf=Shelf.RESERVE, game=game.slug)


def running_low(game: Game) -> list[Difficulty]:
    """The difficulties of which the reserve has fewest, unless it is full."""
    held = Counter(reserve_of(game).values_list("difficulty", flat=True))
    fewest = min(held[difficulty] for difficulty in Difficulty)
    return [d for d in Difficulty if held[d] == fewest and fewest < settings.RESERVE_SIZE]


def add_to_reserve(
    game: Game, effort: Effort, until: float, wanted: Collection[Difficulty] = ANY_DIFFICULTY
) -> bool:
    """Solve fresh shuffles until one will do. False if the monotonic clock reaches `until`."""
    while time.monotonic() < until:
        deal = solved_deal(game, random_seed(), effort, wanted)
        if deal.difficulty in wanted:
            deal.shelf, deal.secret = Shelf.RESERVE, True
            deal.save()
            return True
    return False


def take_from_reserve(
    game: Game, shelf: Shelf, wanted: Collection[Difficulty] = ANY_DIFFICULTY
) -> Deal | None:
    """Move the oldest deal to another shelf. In a transaction that fails, it goes back."""
    suitable = reserve_of(game).filter(difficulty__in=wanted)
    while deal := suitable.order_by("created_at").first():
        deal.shelf, deal.secret = shelf, shelf is not Shelf.FREE
        # Of two workers who picked the same deal, only one changes a row.
        if suitable.filter(pk=deal.pk).update(
            shelf=shelf, secret=deal.secret, dealt_at=timezone.now()
        ):
            return deal
    return None
