"""The folder in which an installation keeps its own files."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


def find_home() -> Path:
    """PAZIENZA_HOME, else .pazienza in a checkout, else the user's data folder."""
    checkout = Path(__file__).resolve().parents[1]
    if chosen := os.environ.get("PAZIENZA_HOME"):
        home = Path(chosen).expanduser().resolve()
    elif (checkout / "manage.py").exists():
        home = checkout / ".pazienza"
    else:
        home = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "pazienza"
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as fault:
        raise ImproperlyConfigured(f"PAZIENZA_HOME: cannot use {home}: {fault.strerror}") from None
    return home


def stored_secret_key(home: Path) -> str:
    """The installation's key, made on first use. The lock makes two first starts agree."""
    with os.fdopen(os.open(home / "secret_key", os.O_RDWR | os.O_CREAT, 0o600), "r+") as file:
        locks.lock(file, locks.LOCK_EX)
        if not (key := file.read().strip()):
            file.write(key := secrets.token_urlsafe(50))
    return key
