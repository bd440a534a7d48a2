from typing import Any

from django.core.management import BaseCommand

from games.catalog import GAMES
from web.card_sheets import SHEETS, draw_sheet


class Command(BaseCommand):
    help = "Bring the sheets of cards, which the site shows, up to date with the decks' drawings."

    def handle(self, **options: Any) -> None:
        for deck in {game.deck for game in GAMES.values()}:
            (SHEETS / f"{deck.name}.svg").write_text(draw_sheet(deck))
