"""The site's name and look, for whatever shows them. Each process keeps them for a few seconds."""

from contextlib import suppress
from typing import NamedTuple

from django.core.cache import cache
from django.db import DatabaseError

from common.models import DEFAULT_NAME, Site

KEPT_SECONDS = 5
FRESH, LAST_KNOWN = "identity", "identity:last-known"


class Identity(NamedTuple):
    name: str = DEFAULT_NAME
    contact: str = ""
    accent: str = ""
    has_logo: bool = False
    version: str = ""  # empty until a host has changed anything


def site_identity() -> Identity:
    """No page fails for want of it, so without the database it is as it was."""
    if not (identity := cache.get(FRESH)):
        with suppress(DatabaseError):
            cache.set(LAST_KNOWN, _stored(), None)
        cache.set(FRESH, identity := cache.get(LAST_KNOWN, Identity()), KEPT_SECONDS)
    return Identity(*identity)


def forget_identity() -> None:
    cache.delete(FRESH)


def _stored() -> Identity:
    rows = Site.objects.values_list("name", "contact", "accent", "has_logo", "changed_at")
    for name, contact, accent, has_logo, changed_at in rows:
        return Identity(name, contact, accent, has_logo, f"{changed_at.timestamp() * 1000:.0f}")
    return Identity()
