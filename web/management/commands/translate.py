from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

import web


class Command(BaseCommand):
    help = "Bring web/locale up to date with the pages and scripts, and compile it. Needs gettext."

    def handle(self, **options: Any) -> None:
        others = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        tidy = ["--no-location", "--no-obsolete"]
        with chdir(Path(web.__file__).parent):
            for domain in ("django", "djangojs"):
                call_command("makemessages", *tidy, locale=others, domain=domain, verbosity=0)
            call_command("compilemessages", verbosity=0)
