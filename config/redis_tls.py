"""What a rediss:// address asks of TLS, spelt so that Celery and redis-py read it alike."""

import logging
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured

logger = logging.getLogger(__name__)


def with_explicit_tls(url: str) -> str:
    """Any `ssl_` option asks for the certificate and its host name to be verified, unless it says
    otherwise. An address with none is not verified, since its server may have signed its own.
    """
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    options = dict(parse_qsl(parts.query))
    unsaid = "required" if any(name.startswith("ssl_") for name in options) else "none"
    wish = options.get("ssl_cert_reqs", unsaid).lower().removeprefix("cert_")
    if wish not in ("required", "optional", "none"):
        raise ImproperlyConfigured(f"REDIS_URL: ssl_cert_reqs is required or none, not {wish!r}.")
    verified = wish != "none"  # to a client, "optional" is "required"
    named = verified and options.get("ssl_check_hostname", "").lower() != "false"
    options["ssl_cert_reqs"] = "required" if verified else "none"
    options["ssl_check_hostname"] = "true" if named else "false"
    return f"{url.partition('?')[0]}?{urlencode(options)}"


def warn_if_unverified(url: str) -> None:
    """`url` is one that `with_explicit_tls` gave."""
    if ("ssl_check_hostname", "false") in parse_qsl(urlsplit(url).query):
        logger.warning(
            "REDIS_URL does not verify the server, so another could pose as it. End it in "
            "?ssl_cert_reqs=required, and add &ssl_ca_certs=FILE for a private authority."
        )
