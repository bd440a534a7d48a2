from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from operations.moving import move_to_postgres


class Command(BaseCommand):
    help = "Copy the embedded database into an empty PostgreSQL one. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", type=str)

    def handle(self, url: str, **options: Any) -> None:
        rows = move_to_postgres(url)
        self.stdout.write(f"Copied {rows} rows. Set DATABASE_URL to that address, and start again.")
