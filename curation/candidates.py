"""Candidates: deals that a curator is weighing, which no player is offered."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F, QuerySet

from curation.models import UNFINISHED, Batch
from deals.models import Deal, Shelf, Unchangeable
from deals.solving import deal_as_wished, thorough
from games.cards import Card
from games.catalog import GAMES
from games.decks import format_deck
from games.game import Game
from games.shuffle import random_seed

UNCLAIMED = (Shelf.FREE, Shelf.RESERVE)


def candidates() -> QuerySet[Deal]:
    return Deal.objects.filter(shelf=Shelf.CANDIDATE)


def add_candidate(game: Game, cards: Sequence[Card], seed: str = "", note: str = "") -> Deal:
    """Queue a deck for the solver. One that players already have stays theirs to play."""
    fresh = {"seed": seed, "shelf": Shelf.FREE, "secret": True}
    with transaction.atomic():
        deal, _ = Deal.objects.get_or_create(fresh, game=game.slug, deck=format_deck(cards))
        unclaimed = Deal.objects.filter(pk=deal.pk, shelf__in=UNCLAIMED)
        if not unclaimed.update(shelf=Shelf.CANDIDATE, waiting=True, note=note):
            raise Unchangeable(f"This deck is already {describe(deal)}.")
    deal.refresh_from_db()
    return deal


def describe(deal: Deal) -> str:
    """What a deal is, to end a sentence."""
    if deal.date:
        return f"the daily of {deal.date}"
    return str(deal) if deal.number else f"the candidate {deal}"


def discard(deal: Deal) -> None:
    """A candidate that players have seen goes back to free play, since they may have won it."""
    row = candidates().filter(pk=deal.pk)
    with transaction.atomic():
        row.filter(secret=False).update(shelf=Shelf.FREE, note="")
        row.select_for_update().delete()


def try_a_shuffle(batch: Batch) -> None:
    """Solve one more shuffle for a batch, and keep it if it fits and is still wanted."""
    deal = deal_as_wished(GAMES[batch.game], random_seed(), thorough(), batch.wish)
    with transaction.atomic():
        unfinished = Batch.objects.filter(UNFINISHED, pk=batch.pk)
        if unfinished.update(tried=F("tried") + 1, made=F("made") + int(bool(deal))) and deal:
            deal.shelf, deal.secret = Shelf.CANDIDATE, True
            deal.save()
