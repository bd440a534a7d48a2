"""Dailies of any date, and wins of them, with no solver and no referee."""

from itertools import count

from django.utils import timezone

from accounts.models import Player
from deals.models import Daily, Deal
from games.catalog import DAILY_GAMES, GAMES
from games.decks import format_deck
from games.shuffle import shuffle
from games.table import Position
from results.submissions import record_win

serial = count()


def daily(day, slug):
    if not (found := Deal.objects.filter(daily__date=day, game=slug).first()):
        deck = format_deck(shuffle(GAMES[slug], f"{day} {next(serial)}"))
        found = Deal.objects.create(game=slug, deck=deck, par=1)
        Daily.objects.create(date=day, game=slug, deal=found)
    return found


def win(caller, day, slug=DAILY_GAMES[0].slug, now=None, moves=1):
    player, end = Player.objects.get(pk=caller.id), Position({}, move_count=moves)
    return record_win(player, daily(day, slug), "draw", end, now or timezone.now())
