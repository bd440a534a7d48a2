"""Copies every row of the embedded database into an empty PostgreSQL one."""

from itertools import islice

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import Error, connections, transaction

from accounts.models import Player
from deals.models import Deal
from operations.backups import live_file
from operations.databases import POSTGRES_SCHEMES, database_at

TARGET = "target"
AT_A_TIME = 1000


def move_to_postgres(url: str) -> int:
    """All or nothing, and the embedded database stays as it is. Returns the number of rows."""
    live_file()
    if not url.startswith(POSTGRES_SCHEMES):
        raise CommandError("The address must start with postgres://")
    try:
        target = database_at(url, "The address")
    except ImproperlyConfigured as fault:
        raise CommandError(fault) from None
    both = {"default": connections.settings["default"], TARGET: target}
    connections.settings[TARGET] = connections.configure_settings(both)[TARGET]
    try:
        for database in both:
            call_command("migrate", database=database, interactive=False, verbosity=0)
        if Player.objects.using(TARGET).exists() or Deal.objects.using(TARGET).exists():
            raise CommandError("That database already has players or deals. Give an empty one.")
        with transaction.atomic(), transaction.atomic(TARGET):
            return _copy_rows()
    except Error as fault:
        raise CommandError(f"Nothing was moved: {fault}") from None


def _copy_rows() -> int:
    """Foreign keys are checked at the end, so the order of the tables does not matter."""
    models = [
        model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy
    ]
    ContentType.objects.using(TARGET).delete()  # `migrate` numbered them in its own way
    copied = 0
    for model in models:
        rows = model._base_manager.iterator(AT_A_TIME)
        while some := list(islice(rows, AT_A_TIME)):
            copied += len(model._base_manager.using(TARGET).bulk_create(some))
    with connections[TARGET].cursor() as cursor:
        for statement in connections[TARGET].ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    return copied
