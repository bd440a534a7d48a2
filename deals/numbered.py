"""Numbered deals. A number, once given, always means the same deck."""

from django.db import IntegrityError, transaction
from django.db.models import Max

from deals.models import Deal, DealQuerySet, Shelf, Unchangeable
from games.game import Game


def numbered_deals(game: Game) -> DealQuerySet:
    return Deal.objects.filter(game=game.slug, number__isnull=False)


def obstacle_to(deal: Deal) -> str | None:
    """Why a deal cannot be offered to players as a curator's choice."""
    if deal.shelf != Shelf.CANDIDATE:
        return "it is no longer a candidate"
    if deal.waiting:
        return "the solver has not finished with it"
    if deal.winnable is None:
        return "it is undecided: the solver found neither a win nor a proof that there is none"
    return None if deal.winnable else "it is unwinnable"


def publish(deal: Deal) -> None:
    """Give a candidate the next number of its game."""
    while not (obstacle := obstacle_to(deal)):
        number = (numbered_deals(deal.rules).aggregate(last=Max("number"))["last"] or 0) + 1
        try:
            with transaction.atomic():
                still_candidate = Deal.objects.filter(pk=deal.pk, shelf=Shelf.CANDIDATE)
                if not still_candidate.update(shelf=Shelf.NUMBERED, number=number, secret=False):
                    obstacle = "it is no longer a candidate"
                    break
        except IntegrityError:
            if not numbered_deals(deal.rules).filter(number=number).exists():
                raise
            continue  # another curator took the number
        deal.refresh_from_db()
        return
    raise Unchangeable(f"{deal} cannot be published: {obstacle}.")
