"""PAZIENZA_URL, the site's public address, in the parts that the settings need."""

import re
from typing import NamedTuple
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

USUAL_PORTS = {"http": ":80", "https": ":443"}


class SiteURL(NamedTuple):
    origin: str = ""  # as a browser writes it
    base_path: str = ""  # empty, or with a slash at its start and none at its end


def read_site_url(text: str) -> SiteURL:
    if not text:
        return SiteURL()
    parts = urlsplit(text)
    if not parts.hostname or "@" in parts.netloc or parts.query or parts.fragment:
        raise ImproperlyConfigured("PAZIENZA_URL is a host and perhaps a path, with no @, ? or #.")
    base_path = parts.path.rstrip("/")
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*", base_path, re.ASCII):
        raise ImproperlyConfigured(
            f"PAZIENZA_URL's path has letters, digits and - _ . ~ only, not {parts.path!r}."
        )
    host = parts.netloc.lower().removesuffix(USUAL_PORTS[parts.scheme])
    return SiteURL(f"{parts.scheme}://{host}", base_path)
