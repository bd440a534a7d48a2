"""Time zone names, as browsers and people give them."""

from functools import cache
from zoneinfo import available_timezones

from django.core.exceptions import ValidationError


def zone_name(text: str) -> str:
    """The IANA name that `text` spells, in any letter case. Old names are kept as they are."""
    # In a query string an unescaped + arrives as a space: Etc/GMT+12.
    if name := _names().get(text.strip().replace(" ", "+").lower()):
        return name
    raise ValidationError(f"{text[:64]!r} is not a time zone. Use a name such as Europe/Rome.")


@cache
def _names() -> dict[str, str]:
    # Opening an unlisted name can raise nearly anything. "localtime" differs between servers.
    return {name.lower(): name for name in available_timezones() - {"localtime"}}
