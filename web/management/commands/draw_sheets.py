from typing import Any

from django.core.management import BaseCommand

from games.catalog import GAMES
from web.card_editions import EDITIONS
from web.card_sheets import draw_sheet, sheet_path


class Command(BaseCommand):
    help = "Bring the sheets of cards, which the site shows, up to date with the decks' drawings."

    def handle(self, **options: Any) -> None:
        for deck in {game.deck for game in GAMES.values()}:
            for edition in EDITIONS:
                sheet_path(deck, edition).write_text(draw_sheet(deck, edition))
