from typing import Any

from django.core.management import BaseCommand

from web.script_types import FILE, declarations


class Command(BaseCommand):
    help = "Bring the scripts' types up to date with the API."

    def handle(self, **options: Any) -> None:
        FILE.write_text(declarations())
