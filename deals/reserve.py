"""The reserve: winnable deals of each difficulty, solved ahead of need, that nobody has seen.

It has two stocks. The fair one costs far more to fill, so only those who ask for it draw on it.
The careful player has not tried the other.
"""

import time
from collections import Counter

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from deals.models import Deal, Shelf
from deals.solving import deal_as_wished
from games.appraisal import Effort, Wish
from games.difficulty import Difficulty
from games.game import Game
from games.shuffle import random_seed

ANY_WINNABLE = Wish()


def reserve_of(game: Game, wish: Wish = ANY_WINNABLE) -> QuerySet[Deal]:
    stock = Deal.objects.filter(shelf=Shelf.RESERVE, game=game.slug, fair=wish.fair)
    if wish.least_quick_wins:
        stock = stock.filter(quick_wins__gte=wish.least_quick_wins)
    return stock.filter(difficulty__in=wish.difficulties)


def top_up(game: Game, effort: Effort, until: float, fair: bool | None = None) -> None:
    """Fill one of the two stocks, always with a difficulty of which it has fewest."""
    while True:
        held = Counter(reserve_of(game, Wish(fair=fair)).values_list("difficulty", flat=True))
        fewest = min(held[difficulty] for difficulty in Difficulty)
        wish = Wish([d for d in Difficulty if held[d] == fewest], fair=fair)
        if fewest >= settings.RESERVE_SIZE or not add_to_reserve(game, effort, until, wish):
            return


def add_to_reserve(game: Game, effort: Effort, until: float, wish: Wish) -> bool:
    """Solve fresh shuffles until one will do. False if the monotonic clock reaches `until`."""
    while time.monotonic() < until:
        if deal := deal_as_wished(game, random_seed(), effort, wish):
            deal.shelf, deal.secret = Shelf.RESERVE, True
            deal.save()
            return True
    return False


def take_from_reserve(game: Game, shelf: Shelf, wish: Wish) -> Deal | None:
    """Move the oldest deal to another shelf. In a transaction that fails, it goes back."""
    suitable = reserve_of(game, wish)
    while deal := suitable.order_by("created_at").first():
        deal.shelf, deal.secret = shelf, shelf is not Shelf.FREE
        # Of two workers who picked the same deal, only one changes a row.
        if suitable.filter(pk=deal.pk).update(
            shelf=shelf, secret=deal.secret, dealt_at=timezone.now()
        ):
            return deal
    return None
