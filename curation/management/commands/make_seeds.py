from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from curation.seeds import OF_EACH_DIFFICULTY, make_seeds, retry_seeds
from games.catalog import GAMES


class Command(BaseCommand):
    help = "Write the numbered deals that ship into seeds/. Those that are there are kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", action="append", choices=GAMES, help="By default, all.")
        parser.add_argument(
            "--of-each", type=int, default=OF_EACH_DIFFICULTY, help="Deals of each difficulty."
        )
        parser.add_argument(
            "--fairness", action="store_true", help="Only write `fair` and `chance` afresh."
        )

    def handle(self, game: list[str] | None, of_each: int, fairness: bool, **options: Any) -> None:
        for slug in game or GAMES:
            if fairness:
                self.stdout.write(f"{slug}: {retry_seeds(GAMES[slug])} fair deals")
            else:
                self.stdout.write(f"{slug}: {make_seeds(GAMES[slug], of_each=of_each)} new deals")
