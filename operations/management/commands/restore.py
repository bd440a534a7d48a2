from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from operations.backups import restore


class Command(BaseCommand):
    help = "Replace the embedded database's data with a backup's. The server may be running."
    requires_system_checks = ()  # they read the database, which may be what is broken

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **options: Any) -> None:
        self.stdout.write(f"Restored. What it replaced is in {restore(file)}.")
