"""Reads settings from the environment. A bad value stops the start, and the error names it.

django-environ parses only the addresses. Its own readers take a mistyped switch for off, an empty
variable (which Compose passes for one that is unset) for a value, and a secret that starts with $
for another variable's name, and their errors do not say which variable is wrong.
"""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from operations.databases import database_at
from operations.server_addresses import split_address
from results.reminders import hosts

_SWITCHES = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} is on or off, not {value!r}.")
    return _SWITCHES.get(value, default)


def number(name: str, default: int, least: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} is a whole number from {least} up, not {value!r}.")
    return int(value)


def choice(name: str, default: str, *others: str) -> str:
    if (value := text(name, default).lower()) not in (default, *others):
        raise ImproperlyConfigured(f"{name} is {' or '.join((default, *others))}, not {value!r}.")
    return value


def url(name: str, *schemes: str) -> str:
    value = text(name)
    starts = tuple(f"{scheme}://" for scheme in schemes)
    if value and not value.startswith(starts):
        # The value is left out of the message: it may hold a password.
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(starts)}")
    if value and "http" not in schemes:
        split_address(value, name)  # it says what to do about a password's odd characters
    try:
        _ = urlsplit(value).port
    except ValueError:
        raise ImproperlyConfigured(f"{name} has a bad host or port.") from None
    return value


def email() -> dict[str, Any]:
    """EMAIL_URL as Django's mail settings. Without it, mail is printed."""
    address = url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl")
    return dict(environ.Env.email_url_config(address or "consolemail://"))


def push_hosts() -> list[hosts.Origin]:
    """PAZIENZA_PUSH_HOSTS, where `default` stands for the browsers' own and `off` for none."""
    name, listed = "PAZIENZA_PUSH_HOSTS", []
    if text(name).lower() == "off":
        return []
    for word in words(name, "default"):
        for entry in hosts.OF_THE_BROWSERS if word.lower() == "default" else [word]:
            if not (origin := hosts.read_entry(entry)):
                raise ImproperlyConfigured(f"{name} lists hosts with no path, not {entry!r}.")
            listed.append(origin)
    return listed


def database(home: Path) -> dict[str, Any]:
    """DATABASE_URL as Django wants it, or else a SQLite file in `home`."""
    if address := text("DATABASE_URL"):
        return database_at(address)
    return database_at("sqlite:///file") | {"NAME": str(home / "pazienza.sqlite3")}
