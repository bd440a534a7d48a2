"""Deals of any game, on request."""

import math
import time
from collections.abc import Sequence
from contextlib import nullcontext
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from common.refusals import Refusal
from common.slots import Slots
from deals.models import Deal, Shelf
from deals.reserve import add_to_reserve, take_from_reserve
from deals.solving import HURRIED, LONGEST_WAIT, solved_deal
from games.appraisal import Wish, can_try_carefully
from games.cards import Card
from games.decks import format_deck
from games.difficulty import Difficulty
from games.game import Game
from games.language import name_of
from games.shuffle import shuffle

_solvers = Slots(2)
_fair_solvers = Slots(1)  # a search for a fair deal is long, so it leaves a solver for the others


def winnable_deal(
    game: Game,
    difficulty: Difficulty | None = None,
    fair: bool = False,
    shelf: Shelf = Shelf.FREE,
    seconds: float = math.inf,
) -> Deal:
    """A deal that nobody has seen: from the reserve, or else solved now, within a bound."""
    wish = Wish([difficulty] if difficulty else list(Difficulty), fair=fair or None)
    until = time.monotonic() + min(seconds, LONGEST_WAIT)
    while not (deal := take_from_reserve(game, shelf, wish)):
        if fair and not can_try_carefully():
            detail = _("This service runs without compiled solvers, so it cannot find fair deals.")
            raise Refusal("no_fair_deals", detail)
        if not _solve_one(game, wish, until):
            raise _none_ready(game, difficulty, fair)
    return deal


def deal_of_seed(game: Game, seed: str, now: datetime) -> Deal:
    return deal_of_deck(game, shuffle(game, seed), now, seed)


def deal_of_deck(game: Game, cards: Sequence[Card], now: datetime, seed: str = "") -> Deal:
    """A game and a deck make one deal, so a daily's deck gives that daily."""
    deck = format_deck(cards)
    same_deck = Deal.objects.filter(game=game.slug, deck=deck)
    # A curator may have picked the same deck. Once seen, it can be numbered but not be a daily.
    same_deck.filter(shelf__in=[Shelf.FREE, Shelf.CANDIDATE]).update(secret=False, dealt_at=now)
    if not same_deck.exists():
        deal = Deal(game=game.slug, seed=seed, deck=deck)
        with _solvers.one() as is_free:
            if is_free:
                deal = solved_deal(game, seed, HURRIED, cards)
        deal.waiting = deal.winnable is None
        Deal.objects.bulk_create([deal], ignore_conflicts=True)
    if found := same_deck.public(now).first():
        return found
    if seed:
        raise Refusal("not_found", _("The deal of this seed cannot be played yet."))
    raise Refusal("not_found", _("The deal of this deck cannot be played yet."))


def _none_ready(game: Game, difficulty: Difficulty | None, fair: bool) -> Refusal:
    levels = {
        Difficulty.EASY: pgettext("a deal", "easy"),
        Difficulty.MEDIUM: pgettext("a deal", "medium"),
        Difficulty.HARD: pgettext("a deal", "hard"),
    }
    wanted = [pgettext("a deal", "fair") if fair else "", levels[difficulty] if difficulty else ""]
    kind = ", ".join(filter(None, wanted)) or pgettext("a deal", "winnable")
    detail = _("No {kind} deal of {game} is ready yet.").format(kind=kind, game=name_of(game))
    return Refusal("deals_not_ready", detail, retry_after=5)


def _solve_one(game: Game, wish: Wish, until: float) -> bool:
    with _fair_solvers.one() if wish.fair else nullcontext(True) as may, _solvers.one() as is_free:
        return may and is_free and add_to_reserve(game, HURRIED, until, wish)
