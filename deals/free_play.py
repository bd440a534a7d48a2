"""Deals of any game, on request."""

import time
from datetime import datetime

from api.problems import Problem
from deals.models import Deal
from deals.reserve import HURRIED, LONGEST_WAIT, add_to_reserve, solved_deal, take_from_reserve
from games.decks import format_deck
from games.game import Game
from games.shuffle import shuffle


def winnable_deal(game: Game) -> Deal:
    """A deal that nobody has seen: from the reserve, or else solved now, within a bound."""
    until = time.monotonic() + LONGEST_WAIT
    while not (deal := take_from_reserve(game)):
        if not add_to_reserve(game, HURRIED, until):
            detail = f"No winnable deal of {game.name} is ready yet."
            raise Problem(503, "deals_not_ready", detail, retry_after=5)
    return deal


def deal_of_seed(game: Game, seed: str, now: datetime) -> Deal:
    """A game and a deck make one deal, so a daily's seed gives that daily."""
    same_deck = Deal.objects.filter(game=game.slug, deck=format_deck(shuffle(game, seed)))
    if not same_deck.exists():
        Deal.objects.bulk_create([solved_deal(game, seed, HURRIED)], ignore_conflicts=True)
    if deal := same_deck.public(now).first():
        return deal
    raise Problem(404, "not_found", "The deal of this seed cannot be played yet.")
