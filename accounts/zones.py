"""Time zones: their names, as browsers and people give them, and where their rules come from."""

import zoneinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

PINNED = files("tzdata")


def prefer_pinned_zones() -> None:
    """Python prefers the system's rules, which may be years old and differ between servers.

    They stay as a last resort, for a name that a player stored when it was offered.
    """
    pinned = str(PINNED / "zoneinfo")
    zoneinfo.reset_tzpath([pinned, *(path for path in zoneinfo.TZPATH if path != pinned)])
    ZoneInfo.clear_cache()


def zone_name(text: str) -> str:
    """The IANA name that `text` spells, in any letter case. Old names are kept as they are."""
    # In a query string an unescaped + arrives as a space: Etc/GMT+12.
    if name := _names().get(text.strip().replace(" ", "+").lower()):
        return name
    message = _("{text} is not a time zone. Use a name such as Europe/Rome.")
    raise ValidationError(message.format(text=repr(text[:64])))


def stored_zone(name: str) -> ZoneInfo:
    """The zone of a name that was once accepted, or UTC if this machine has no rules for it."""
    try:
        return ZoneInfo(name)
    except ZoneInfoNotFoundError:
        return ZoneInfo("UTC")


@cache
def _names() -> dict[str, str]:
    # Opening an unlisted name can raise nearly anything.
    return {name.lower(): name for name in (PINNED / "zones").read_text().split()}
