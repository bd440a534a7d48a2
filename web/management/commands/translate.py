from contextlib import chdir
from importlib import import_module
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command

PACKAGES = ["accounts", "api", "clubs", "contests", "deals", "games", "operations", "results"]
DOMAINS = {package: ["django"] for package in PACKAGES} | {"web": ["django", "djangojs"]}


class Command(BaseCommand):
    help = "Bring the translations up to date with pages, scripts and messages. Needs gettext."

    def handle(self, **options: Any) -> None:
        others = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        tidy = ["--no-location", "--no-obsolete"]
        for package, domains in DOMAINS.items():
            with chdir(import_module(package).__path__[0]):
                for domain in domains:
                    call_command("makemessages", *tidy, locale=others, domain=domain, verbosity=0)
                call_command("compilemessages", verbosity=0)
