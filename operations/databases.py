"""A database's address as Django's settings, with the options that the service relies on."""

from typing import Any
from urllib.parse import unquote

import environ
from django.core.exceptions import ImproperlyConfigured

from operations.server_addresses import split_address

POSTGRES_SCHEMES = ("postgres://", "postgresql://")

# As in libpq, these parameters take the place of the address's own parts.
_SETTING_OF = {
    "dbname": "NAME",
    "host": "HOST",
    "password": "PASSWORD",
    "port": "PORT",
    "user": "USER",
}


def database_at(address: str, name: str = "DATABASE_URL") -> dict[str, Any]:
    """`name` is what an error calls the address."""
    options: dict[str, Any]
    if address.startswith(POSTGRES_SCHEMES):
        config, options = _postgres_at(address, name), {"connect_timeout": 5}
    elif address.startswith("sqlite://"):
        config = environ.Env.db_url_config(address)
        # IMMEDIATE makes writers queue at the start of a transaction, not fail in its middle.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        }
    else:
        raise ImproperlyConfigured(
            f"{name} must start with postgres://, postgresql:// or sqlite://"
        )
    options |= config.get("OPTIONS", {})
    if not (config["NAME"] or options.get("service")):
        raise ImproperlyConfigured(f"{name} must end with the name of a database.")
    return {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True} | config | {"OPTIONS": options}


def _postgres_at(address: str, name: str) -> dict[str, Any]:
    """django-environ reads the name and the options. It gets libpq's hosts and ports wrong."""
    server = split_address(address, name)
    given = {
        "USER": server.user,
        "PASSWORD": server.password,
        "HOST": ",".join(server.hosts),
        "PORT": ",".join(server.ports) if any(server.ports) else "",
    }
    options = []
    for parameter in server.query.split("&"):
        key, _, value = parameter.partition("=")
        if key in _SETTING_OF:
            given[_SETTING_OF[key]] = unquote(value)
        else:
            options.append(parameter)
    path = server.path if server.path.startswith("/") else "/"
    config: dict[str, Any] = environ.Env.db_url_config(f"postgres://{path}?{'&'.join(options)}")
    config |= {setting: value for setting, value in given.items() if value}
    return config | {"PORT": int(config["PORT"])} if config["PORT"].isdecimal() else config
