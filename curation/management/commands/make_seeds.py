from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from curation.seeds import OF_EACH_DIFFICULTY, make_seeds
from games.catalog import GAMES


class Command(BaseCommand):
    help = "Write the numbered deals that ship into seeds/. Those that are there are kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", action="append", choices=GAMES, help="By default, all.")
        parser.add_argument(
            "--of-each", type=int, default=OF_EACH_DIFFICULTY, help="Deals of each difficulty."
        )

    def handle(self, game: list[str] | None, of_each: int, **options: Any) -> None:
        for slug in game or GAMES:
            self.stdout.write(f"{slug}: {make_seeds(GAMES[slug], of_each=of_each)} new deals")
