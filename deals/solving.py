"""Puts decks before the solver, with the effort that the occasion allows."""

from collections.abc import Container

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from deals.models import Deal, figures_of
from games.appraisal import Effort, appraise
from games.decks import format_deck
from games.difficulty import Difficulty
from games.game import Game
from games.shuffle import shuffle
from games.solvers import Budget

ANY_DIFFICULTY = tuple(Difficulty)
LONGEST_WAIT = 8.0  # seconds that one request may spend on solving

# For when someone is waiting. It buys a good line, if not always a proof that it is the best.
HURRIED = Effort(Budget(seconds=0.4, megabytes=32), Budget(seconds=0.15, megabytes=32))


def thorough() -> Effort:
    budget = Budget(nodes=settings.SOLVER_NODES, seconds=10)
    return Effort(budget, budget)


def stubborn() -> Effort:
    """For a deck that someone has chosen, and that no other shuffle can stand in for."""
    return Effort(Budget(nodes=20 * settings.SOLVER_NODES, seconds=20), thorough().shortening)


def solved_deal(
    game: Game, seed: str, effort: Effort, wanted: Container[Difficulty] = ANY_DIFFICULTY
) -> Deal:
    """The seed's deal with the solver's findings, not yet saved."""
    cards = shuffle(game, seed)
    figures = figures_of(appraise(game, cards, effort, wanted))
    return Deal(game=game.slug, seed=seed, deck=format_deck(cards), **figures)


def solve_waiting(deal: Deal, effort: Effort) -> None:
    """Appraise a stored deal. It never loses a line or a label that it already has."""
    found = figures_of(appraise(deal.rules, deal.cards, effort, known=deal.line))
    line = {name: found[name] for name in ("winnable", "line", "par", "par_proven")}
    row = Deal.objects.filter(pk=deal.pk)
    with transaction.atomic():
        row.filter(par__gt=found["par"] or 2**30).update(par_by=None)
        row.filter(Q(par=None) | Q(par__gte=found["par"] or 2**30)).update(**line)
        row.filter(difficulty="").update(difficulty=found["difficulty"])
        row.filter(quick_wins=None).update(quick_wins=found["quick_wins"])
        row.update(waiting=False)
