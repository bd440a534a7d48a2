"""The reserve: winnable deals, solved ahead of need, that nobody has seen."""

import time

from django.conf import settings
from django.db.models import QuerySet

from deals.models import Deal
from games import engine
from games.decks import format_deck
from games.game import Game
from games.moves import format_moves
from games.shuffle import random_seed, shuffle
from games.solvers import Budget, Solved, solve

# For when someone is waiting. It buys a good line, if not always a proof that it is the best.
HURRIED = Budget(seconds=0.25)
LONGEST_WAIT = 8.0  # seconds that one request may spend on solving


def thorough() -> Budget:
    return Budget(nodes=settings.SOLVER_NODES, seconds=20)


def reserve_of(game: Game) -> QuerySet[Deal]:
    return Deal.objects.filter(game=game.slug, in_reserve=True)


def solved_deal(game: Game, seed: str, budget: Budget) -> Deal:
    """The seed's deal with the solver's verdict, not yet saved."""
    cards = shuffle(game, seed)
    outcome = solve(game, engine.deal(game, cards), budget)
    deal = Deal(game=game.slug, seed=seed, deck=format_deck(cards), winnable=outcome.winnable)
    if isinstance(outcome, Solved):
        deal.line = format_moves(outcome.line)
        deal.par, deal.par_proven = len(outcome.line), outcome.shortest
    return deal


def add_to_reserve(game: Game, budget: Budget, until: float) -> bool:
    """Solve fresh shuffles until one is winnable. False if the monotonic clock reaches `until`."""
    while time.monotonic() < until:
        deal = solved_deal(game, random_seed(), budget)
        if deal.winnable:
            deal.in_reserve = True
            deal.save()
            return True
    return False


def take_from_reserve(game: Game) -> Deal | None:
    """Claim the oldest deal. In a transaction that fails, it goes back."""
    while deal := reserve_of(game).order_by("created_at").first():
        # Of two workers who picked the same deal, only one changes a row.
        if reserve_of(game).filter(pk=deal.pk).update(in_reserve=False):
            deal.in_reserve = False
            return deal
    return None
