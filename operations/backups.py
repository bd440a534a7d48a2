"""Copies of the embedded database. SQLite's own backup makes them whole while it is in use."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

SQLITE_PARTS = ("", "-wal", "-shm")


def live_file() -> Path:
    if not (path := _live_path()).exists():
        raise CommandError(f"There is no database at {path}. Check PAZIENZA_HOME.")
    return path


def back_up(target: Path) -> None:
    """The file appears only once it is whole, and only its owner can read it."""
    source = live_file()
    if target.exists():
        raise CommandError(f"{target} is already there. Choose another name.")
    with _reporting(target), TemporaryDirectory(dir=target.parent) as folder:
        (draft := Path(folder) / target.name).touch(0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
        draft.rename(target)


def restore(source: Path) -> Path:
    """Replace all the data with a backup's. Returns where the replaced data is kept."""
    live_path = _live_path()
    kept = Path(settings.HOME, f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3")
    read_only = f"{source.resolve().as_uri()}?mode=ro"
    with _reporting(source), closing(sqlite3.connect(read_only, uri=True)) as backup:
        _check(backup, source)
        if _is_sound(live_path):
            back_up(kept)
        else:
            for part in filter(Path.exists, (Path(f"{live_path}{end}") for end in SQLITE_PARTS)):
                part.rename(f"{kept}{part.name.removeprefix(live_path.name)}")
        with closing(sqlite3.connect(live_path, timeout=60)) as live:
            backup.backup(live)
    call_command("migrate", interactive=False, verbosity=0)
    return kept


def _live_path() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for the embedded database. With PostgreSQL, use pg_dump.")
    return Path(connection.settings_dict["NAME"])


def _is_sound(path: Path) -> bool:
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path, timeout=60)) as database:
        return bool(database.execute("PRAGMA quick_check").fetchone() == ("ok",))
    return False


def _check(backup: sqlite3.Connection, source: Path) -> None:
    tables = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}
    if not {"django_migrations", "deals_deal"} <= tables:
        raise CommandError(f"{source} is not a backup of Pazienza.")
    if backup.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise CommandError(f"{source} is damaged.")
    applied = set(backup.execute("SELECT app, name FROM django_migrations"))
    if applied - MigrationLoader(None).disk_migrations.keys():
        raise CommandError(f"{source} comes from a newer Pazienza. Upgrade this one first.")


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as fault:
        raise CommandError(f"{path}: {getattr(fault, 'strerror', None) or fault}") from None
