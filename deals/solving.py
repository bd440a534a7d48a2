"""Puts decks before the solver, with the effort that the occasion allows."""

import math
from collections.abc import Sequence

from django.conf import settings
from django.db import transaction

from common.lookups import the_one
from deals.models import Deal
from games.appraisal import Appraisal, Effort, Wish, appraise, sift, try_carefully
from games.cards import Card
from games.decks import format_deck
from games.game import Game
from games.moves import format_moves
from games.shuffle import shuffle
from games.solvers import Budget

LONGEST_WAIT = 8.0  # seconds that one request may spend on solving

# For when someone is waiting. It buys a good line, if not always a proof that it is the best.
HURRIED = Effort(Budget(seconds=0.4, megabytes=32), Budget(seconds=0.15, megabytes=32), 4)


def thorough() -> Effort:
    budget = Budget(nodes=settings.SOLVER_NODES, seconds=10)
    return Effort(budget, budget)


def stubborn() -> Effort:
    """For a deck that someone has chosen, and that no other shuffle can stand in for."""
    return Effort(Budget(nodes=20 * settings.SOLVER_NODES, seconds=20), thorough().shortening)


def solved_deal(game: Game, seed: str, effort: Effort, cards: Sequence[Card] = ()) -> Deal:
    """The deal of these cards, or else of the seed, with the solver's findings. Not yet saved."""
    cards = cards or shuffle(game, seed)
    deal = Deal(game=game.slug, seed=seed, deck=format_deck(cards))
    _add_findings(deal, appraise(game, cards, effort))
    return deal


def deal_as_wished(game: Game, seed: str, effort: Effort, wish: Wish) -> Deal | None:
    """Like `solved_deal`, but only if the deal is winnable and as wished."""
    cards = shuffle(game, seed)
    if not (found := sift(game, cards, effort, wish)):
        return None
    deck = format_deck(cards)
    deal = Deal(game=game.slug, seed=seed, deck=deck, fair=found.fair, chance=found.chance)
    _add_findings(deal, found)
    return deal


def settle_fairness(deal: Deal, seconds: float = math.inf) -> None:
    """Let the careful player try a stored deal. It stays as it is if that takes too long."""
    if not (played := try_carefully(deal.rules, deal.opening, seconds)):
        return
    deal.fair, deal.chance, deal.fair_on_trust = played.won, played.chance, False
    row = Deal.objects.filter(pk=deal.pk)
    with transaction.atomic():
        row.update(fair=deal.fair, chance=deal.chance, fair_on_trust=False)
        if played.won and played.moves:  # it may win where the solver could not decide
            line = {"line": format_moves(played.moves), "par": len(played.moves)}
            row.filter(line="").update(**line, winnable=True, waiting=True)


def solve_waiting(deal: Deal, effort: Effort) -> None:
    """Appraise a stored deal. It never loses a line or a label that it already has."""
    found = appraise(deal.rules, deal.cards, effort, known=deal.line)
    with transaction.atomic():
        # Read again, since a player may have won it while the solver was at work.
        if stored := the_one(Deal.objects.select_for_update().filter(pk=deal.pk)):
            _add_findings(stored, found)
            stored.save()


def _add_findings(deal: Deal, found: Appraisal) -> None:
    if found.line and (deal.par is None or len(found.line) < deal.par):
        deal.line, deal.par = format_moves(found.line), len(found.line)
        deal.par_by, deal.par_proven = None, False
    deal.par_proven |= found.shortest and len(found.line) == deal.par
    deal.winnable = True if deal.line else found.winnable
    deal.difficulty = deal.difficulty or found.difficulty or ""
    deal.quick_wins = found.quick_wins if deal.quick_wins is None else deal.quick_wins
    deal.waiting = deal.winnable is True and not deal.difficulty
