from typing import Any

from django.core.management import BaseCommand

from curation.seeds import load_seeds


class Command(BaseCommand):
    help = "Load the numbered deals that ship, as `serve` does at every start."

    def handle(self, **options: Any) -> None:
        self.stdout.write(f"{load_seeds()} numbered deals were added.")
