"""A database's address as Django's settings, with the options that the service relies on."""

from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def database_at(address: str) -> dict[str, Any]:
    config: dict[str, Any] = environ.Env.db_url_config(address)
    if not config["NAME"]:
        raise ImproperlyConfigured("DATABASE_URL must end with the name of a database.")
    options: dict[str, Any] = {"connect_timeout": 5}
    if config["ENGINE"].endswith("sqlite3"):
        # IMMEDIATE makes writers queue at the start of a transaction, not fail in its middle.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        }
    reuse = {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
    return reuse | config | {"OPTIONS": options | dict(config.get("OPTIONS", {}))}
